/* Gives an image of many plants, each drawn in its own inks, one palette. */
#ifndef API_UNIFY_H
#define API_UNIFY_H

#include "api/image.h"

#define API_PLANT_INKS (COPPICE_SHADOW_INK + 1)

typedef struct {
    coppice_palette palette;
    int pixels[API_PLANT_INKS];     /* that show each ink */
    uint8_t merged[API_PLANT_INKS]; /* each one's index in the common palette */
} api_inks;

/*
 * Sets `merged`. Commoner colours come first. If there are too many, rarer ones give way to their
 * nearest neighbours. False when memory runs out.
 */
bool api_unify_palettes(api_palette *out, api_inks *sources, int count);

typedef struct {
    coppice_box box;
    coppice_palette palette;
} api_patch;

/* The same for an image whose plants lie apart, which it repaints. */
bool api_unify_inks(api_image *image, const api_patch *patches, int count);

#endif
