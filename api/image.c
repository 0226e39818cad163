#include "api/image.h"

#include <png.h>
#include <stdlib.h>

#define FILTER_BYTES 1

api_image *api_image_create(int width, int height, const coppice_palette *palette)
{
    size_t stride = FILTER_BYTES + (size_t)width;
    size_t size = stride * (size_t)height;
    api_image *image = calloc(1, sizeof *image + size);
    if (!image)
        return NULL;
    image->width = width;
    image->height = height;
    image->stride = stride;
    image->size = size;
    image->palette = *palette;
    return image;
}

uint8_t *api_image_row(api_image *image, int y)
{
    return image->scanlines + (size_t)y * image->stride + FILTER_BYTES;
}

api_image *api_image_enlarge(api_image *image, int scale)
{
    api_image *large =
        api_image_create(image->width * scale, image->height * scale, &image->palette);
    if (!large)
        return NULL;

    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = api_image_row(image, y);
        uint8_t *wide_row = api_image_row(large, y * scale);
        for (int offset = 0; offset < scale; offset++) {
            for (int x = 0; x < image->width; x++)
                wide_row[x * scale + offset] = row[x];
        }
        /* Zeros, as differences from the row above, halve the bytes of a wide strip. */
        for (int copy = 1; copy < scale; copy++)
            api_image_row(large, y * scale + copy)[-FILTER_BYTES] = PNG_FILTER_VALUE_UP;
    }
    return large;
}
