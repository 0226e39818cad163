/* Gives an image of many plants, each drawn in its own inks, one palette. */
#ifndef API_UNIFY_H
#define API_UNIFY_H

#include "api/image.h"

typedef struct {
    coppice_box box;
    coppice_palette palette;
} api_patch;

/*
 * Commoner colours come first. If there are too many, rarer ones give way to their nearest
 * neighbours. False when memory runs out.
 */
bool api_unify_inks(api_image *image, const api_patch *patches, int count);

#endif
