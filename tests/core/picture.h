/* Drawn sprites, and the measurements that the tests take of them. */
#ifndef TESTS_CORE_PICTURE_H
#define TESTS_CORE_PICTURE_H

#include "core/coppice.h"
#include "core/paint/cell.h"
#include "core/species/species.h"

#define AT_REST ((coppice_pose){.wind = COPPICE_WIND_STILL, .phase = COPPICE_PHASE_REST})

struct picture {
    coppice_canvas canvas;
    coppice_palette palette;
    uint8_t *pixels;
};

/* The built-in species, loaded once. */
const coppice_catalog *catalog(void);
int species_count(void);

/* A mature, living plant in summer. */
coppice_subject subject_at(int species, int size, uint64_t seed);
coppice_subject subject_named(const char *id, int size, uint64_t seed);
const char *subject_id(const coppice_subject *subject);

/* Aborts if the sprite cannot be made. */
struct picture picture_draw(const coppice_subject *subject, coppice_pose pose);
void picture_free(struct picture *picture);

/* Coordinates run right and down from the anchor. Outside the canvas is 0. */
uint8_t picture_at(const struct picture *picture, int x, int y);

/* Visits every pixel, in those coordinates. */
#define FOR_EACH_PIXEL(picture, x, y)                                                              \
    for (int(y) = -(picture).canvas.anchor_y;                                                      \
         (y) < (picture).canvas.height - (picture).canvas.anchor_y; (y)++)                         \
        for (int(x) = -(picture).canvas.anchor_x;                                                  \
             (x) < (picture).canvas.width - (picture).canvas.anchor_x; (x)++)

/* What an ink is made of, by the table of indices in the manual. */
enum role ink_role(uint8_t ink);

int picture_area(const struct picture *picture);
int picture_area_of(const struct picture *picture, enum role role);
int picture_height(const struct picture *picture);
/* What `size` measures: the height, the width of a creeping plant or the drop of a hanging one. */
int picture_size(const struct picture *picture, const coppice_subject *subject);

/* Of the subject at rest. ROLE_COUNT stands for every role. */
int area_of(coppice_subject subject, enum role role);

/* Likewise, with `form` in place of its own. */
int area_in_form(coppice_subject subject, const struct form *form, enum role role);

int picture_differences(const struct picture *a, const struct picture *b);
int picture_largest_piece(const struct picture *picture);

/* Pixels unlike all eight of their neighbours. */
int picture_orphans(const struct picture *picture);

/* The intersection of two silhouettes over their union, with their anchors together. */
double picture_overlap(const struct picture *a, const struct picture *b);

#endif
