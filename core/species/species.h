/*
 * A species in memory. The table in fields.c gives each member's name in the JSON file, its range,
 * its default and its meaning. Lengths are shares of the plant's height.
 */
#ifndef CORE_SPECIES_SPECIES_H
#define CORE_SPECIES_SPECIES_H

#include <stdbool.h>

#include "core/base/curve.h"
#include "core/coppice.h"
#include "core/species/growth.h"
#include "core/species/pattern.h"
#include "core/species/sections.h"
#include "core/species/soft.h"

enum accent_place {
    ACCENT_ON_CLUMPS,
    ACCENT_ON_TIPS,
};

enum whorl_foliage {
    WHORLS_BEAR_SPRAYS,
    WHORLS_BEAR_PADS,
    WHORLS_BEAR_PLUMES,
};

enum ornament_place {
    ORNAMENT_ON_FOLIAGE,
    ORNAMENT_ON_SHOOTS,
};

/* What a plant is made of, which decides what can befall it. Only wood takes damage. */
enum tissue {
    TISSUE_WOODY,
    TISSUE_FLESHY, /* decays to a skeleton */
    TISSUE_SOFT,   /* wilts and rots, but is never bare */
    TISSUE_STONY,  /* never decays */
};

struct flesh {
    struct curve profile;
    float dome;
    float roundness;
    float ribs;
    float rings;
    float lumps;
    float paling;
    float areoles;
    float spines;
    float rubble;
};

/* Everything that the seasons leave alone. */
struct form {
    struct growth growth;
    int tissue; /* enum tissue */
    struct soft soft;
    const struct mix *mix; /* NULL except in a meadow */
    struct {
        float width;
        float base;
        struct curve profile;
        float irregularity;
        float dieback;
        float sweep;
    } crown;
    struct {
        float girth;
        float taper;
        float fork;
        float leader;
        float lean;
        float bend;
        float flare;
        float roots;
        float buttress;
        float flutes;
        float belly;
        float knots;
        float stilts;
        float pillars;
    } trunk;
    struct {
        float angle;
        float rise;
        float gnarl;
    } limbs;
    struct {
        float spacing;
        float angle;
        float rise;
        float hang;
    } twigs;
    struct {
        float radius;
        float squash;
        float spacing;
        float droop;
        float fall;
        float spikes;
        float open;
    } clumps;
    struct {
        float under;
        struct curve across;
        struct curve up;
        struct curve size;
    } sketch;
    struct {
        int foliage; /* enum whorl_foliage */
        float count;
        float limbs;
        float angle;
        float upsweep;
        float low_droop;
        float sag;
        float upturn;
        float breadth;
        float fringe;
        float core;
        float open;
        float bare;
        float fans;
        float scatter;
        float gaps;
        float dead_limbs;
        float spire;
        float nod;
        float spike;
        float leaders;
    } whorls;
    struct {
        float fronds;
        float strands;
        float brushes;
        float spurs;
        float strand_fan;
        float forward;
        float droop;
        float wedge;
        float width;
        float spacing;
        float needles;
    } sprays;
    struct {
        float pitch;
        float cut;
        float gap;
        float opening;
        float tears;
        float teeth;
        float flecks;
    } fronds;
    struct flesh flesh;
    struct {
        const struct pattern *pattern;
        struct ramp ramp;
        float scale;
        float massing;
        float lobe;
        float droop;
        float inside;
        float shadow;
        float light;
    } foliage;
    struct {
        const struct pattern *pattern;
        struct ramp ramp;
        struct ramp twig_ramp;
        float twig_girth;
        float twist;
        float peel;
        float light;
    } bark;
    struct {
        float flutter;
        float bend;
        float wave;
        float lag;
    } wind;
};

/* Whether the plant runs on into its neighbours, past both sides of its canvas. */
static inline bool form_tiles(const struct form *form)
{
    return form->growth.method == METHOD_CLIPPING && form->growth.clipping.shape == CLIPPED_HEDGE;
}

/* One row of the season table. */
struct look {
    float leaves;
    float leaves_under;
    const struct pattern *pattern;
    struct ramp ramp;
    float snow;
    float litter;
    struct vigour vigour;
    struct ramp bark_ramp; /* if given, these two replace the form's */
    struct ramp twig_ramp;
    struct {
        const struct pattern *pattern;
        struct ramp ramp;
        float share;
        int place; /* enum accent_place */
    } accent;
    struct {
        const struct pattern *pattern;
        struct ramp ramp;
        float count;
        float above;
        int place; /* enum ornament_place */
        float radius;
        float squash;
        float drop;
        float run;
        float spread;
        float lobes;
        float bud;
    } ornament;
};

/* Whether the plant is all organs, as `soft` describes them. */
static inline bool form_is_woodless(const struct form *form)
{
    return form->growth.method >= METHOD_FLOWER;
}

/* Fails, naming the field, when a woodless form lacks something that it cannot grow without. */
coppice_status soft_check(const struct form *form, coppice_error *error);

struct coppice_species {
    coppice_species_info info;
    struct form forms[COPPICE_AGE_COUNT];
    struct look looks[COPPICE_SEASON_COUNT];
    const struct pattern *climbing_leaf; /* of its overgrowth; NULL if there is no such pattern */
    struct field_set given;              /* of the ages' fields, those that are not derived */
    json_t *document;                    /* its file, with all that it inherits */
    const char *file;
};

#endif
