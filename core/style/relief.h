/* Finds which way each cell of a layer faces, from the simple solids that it was painted over. */
#ifndef CORE_STYLE_RELIEF_H
#define CORE_STYLE_RELIEF_H

#include "core/base/vector.h"
#include "core/paint/layer.h"

/* Everything here is in pixels, with y running down. */
#define TOWARD_VIEWER ((vec3){0, 0, 1})

struct facet {
    vec3 normal;  /* of any length */
    float height; /* toward the viewer */
};

struct relief {
    const struct layer *layer;
    struct facet *facets; /* by cell; set only where there is paint */
    float *gaps;          /* from each to the nearest solid: 0 on one */
    float overhang;       /* how far paint may lie from its solid */
};

struct dome {
    vec3 centre;
    float half_width;
    float half_height;
    vec3 facing;     /* at its middle */
    float roundness; /* 1 for a ball, 0 for a plate */
};

struct rod {
    vec3 start;
    vec3 end;
    float start_radius;
    float end_radius;
    float roundness; /* 1 for a limb, 0 for a ribbon */
    bool is_cut;     /* square at its ends, and not rounded */
};

/* Has room for a layer of this many cells. False when memory runs out. */
bool relief_create(struct relief *out, int cells, float overhang, struct arena *arena);

/* Starts with every cell facing the viewer. */
void relief_clear(const struct relief *relief);

/* Closes the cells within the overhang of a solid to all later ones. True if that is every cell. */
bool relief_settle(const struct relief *relief);

void relief_add_dome(const struct relief *relief, struct dome dome);
void relief_add_rod(const struct relief *relief, struct rod rod);

#endif
