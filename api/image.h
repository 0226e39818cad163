/*
 * Indexed pixels, laid out as PNG scanlines so that they are compressed where they were drawn.
 * Each row follows one byte that names its filter, which is 0, for none, in a new image.
 */
#ifndef API_IMAGE_H
#define API_IMAGE_H

#include "core/coppice.h"

typedef struct {
    int width;
    int height;
    size_t stride; /* bytes from one row to the next */
    size_t size;   /* of all the scanlines */
    coppice_palette palette;
    uint8_t scanlines[];
} api_image;

/* A transparent image, for the caller to free(). NULL when memory runs out. */
api_image *api_image_create(int width, int height, const coppice_palette *palette);

uint8_t *api_image_row(api_image *image, int y);

/*
 * A new image in which each pixel is a square of side `scale`. It is for encoding, not reading:
 * a row that repeats the one above says so by its filter. NULL when memory runs out.
 */
api_image *api_image_enlarge(api_image *image, int scale);

#endif
