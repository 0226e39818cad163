#include "api/image.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define FILTER_BYTES 1

api_image *api_image_create(int width, int height)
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
    image->palette.count = 1;
    return image;
}

void api_palette_set(api_palette *out, const coppice_palette *palette)
{
    out->count = palette->count;
    out->translucent = palette->shadow_is_translucent ? COPPICE_SHADOW_INK : 0;
    for (int ink = 0; ink < palette->count; ink++) {
        out->colors[ink] = palette->colors[ink];
        out->sources[ink] = (uint8_t)ink;
    }
}

void api_palette_set_greys(api_palette *out)
{
    coppice_palette greys = {.count = COPPICE_SHADOW_INK + 1};
    for (uint8_t ink = 0; ink <= COPPICE_SHADOW_INK; ink++)
        greys.colors[ink] = (coppice_color){ink, ink, ink};
    api_palette_set(out, &greys);
}

uint8_t *api_image_row(api_image *image, int y)
{
    return image->scanlines + (size_t)y * image->stride + FILTER_BYTES;
}

void api_image_copy(api_image *to, int x, int y, api_image *from, coppice_box part)
{
    for (int row = 0; row < part.height; row++)
        memcpy(api_image_row(to, y + row) + x, api_image_row(from, part.y + row) + part.x,
               (size_t)part.width);
}

api_image *api_image_crop(api_image *image, coppice_box box)
{
    api_image *part = api_image_create(box.width, box.height);
    if (!part)
        return NULL;
    part->palette = image->palette;
    api_image_copy(part, 0, 0, image, box);
    return part;
}

void api_image_enlarge(api_image *large, const api_image *image, bool filters)
{
    int width = image->width;
    int scale = large->width / width;
    const uint8_t *row = image->scanlines + FILTER_BYTES;
    for (int y = 0; y < large->height; y += scale, row += image->stride) {
        uint8_t *wide_row = api_image_row(large, y);
        for (int offset = 0; offset < scale; offset++) {
            for (int x = 0; x < width; x++)
                wide_row[x * scale + offset] = row[x];
        }
        for (int copy = 1; copy < scale; copy++) {
            if (filters)
                api_image_row(large, y + copy)[-FILTER_BYTES] = PNG_FILTER_VALUE_UP;
            else
                memcpy(api_image_row(large, y + copy), wide_row, (size_t)large->width);
        }
    }
}
