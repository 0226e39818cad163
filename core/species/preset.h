/* A scene's recipe: three bands, each of a floor and some strata of plants. */
#ifndef CORE_SPECIES_PRESET_H
#define CORE_SPECIES_PRESET_H

#include <jansson.h>

#include "core/species/ramp.h"

#define STRATA_MAX 6

enum floor {
    FLOOR_GROUND,
    FLOOR_WATER,
    FLOOR_TURF,
};

/* Lengths are shares of the picture's height, and levels are measured from its bottom. */
struct stratum {
    float back; /* the levels between which its plants stand */
    float front;
    float spacing; /* in its plants' heights */
    float height;  /* of its tallest species; at 0 they are in scale with the band's */
    int yields;    /* to the species that a request lists */
    coppice_sowing sowing;
};

struct band {
    int floor; /* enum floor */
    float horizon;
    float relief;
    float haze;
    float height; /* of its tallest species, to which all the others are in scale */
    int count;
    struct stratum strata[STRATA_MAX];
};

/* The colours are ramps of one tone. */
struct coppice_preset {
    const char *id;
    struct {
        struct ramp spring;
        struct ramp summer;
        struct ramp autumn;
        struct ramp winter;
    } ground;
    struct ramp water;
    float snow; /* that lies in winter */
    struct band bands[COPPICE_BAND_COUNT];
};

/* Borrows from `file` and `catalog`. */
coppice_status preset_read(coppice_preset *out, json_t *file, const coppice_catalog *catalog,
                           coppice_error *error);

#endif
