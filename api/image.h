/*
 * Indexed pixels, laid out as PNG scanlines so that they are compressed where they were drawn.
 * Each row follows one byte that names its filter, which is 0, for none, in a new image.
 */
#ifndef API_IMAGE_H
#define API_IMAGE_H

#include "core/coppice.h"

#define API_INKS_MAX 256 /* with transparent index 0 */

typedef struct {
    int count;
    coppice_color colors[API_INKS_MAX];
    uint8_t sources[API_INKS_MAX]; /* the index of each in a plant's own palette */
    int translucent;               /* the index of a shadow that is, or 0 */
} api_palette;

typedef struct {
    int width;
    int height;
    size_t stride; /* bytes from one row to the next */
    size_t size;   /* of all the scanlines */
    api_palette palette;
    uint8_t scanlines[];
} api_image;

void api_palette_set(api_palette *out, const coppice_palette *palette);

/* Gives each index that a plant can have the grey of that number. */
void api_palette_set_greys(api_palette *out);

/* A transparent image, for the caller to free(). NULL when memory runs out. */
api_image *api_image_create(int width, int height);

uint8_t *api_image_row(api_image *image, int y);

/* Copies a part of `from` to `to`, with its top left at x, y. It must lie inside both. */
void api_image_copy(api_image *to, int x, int y, api_image *from, coppice_box part);

/* A new image of one part. NULL when memory runs out. */
api_image *api_image_crop(api_image *image, coppice_box box);

/*
 * Fills an image that is a whole number of times as large. With `filters` it is for encoding, not
 * reading: a row that repeats the one above says so by its filter, and must be clear already.
 */
void api_image_enlarge(api_image *large, const api_image *image, bool filters);

#endif
