#include "docs/gallery/sheet.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/maths.h"

#define COLOURS_MAX 256
#define CHANNELS    4

struct sheet {
    int width;
    int height;
    int ground;
    uint8_t *pixels;
    int colour_count;
    uint8_t colours[COLOURS_MAX][CHANNELS];
    int right; /* of what has been drawn */
};

/* 0 when the sheet has no room for another colour. */
static uint8_t index_of(struct sheet *sheet, coppice_color color)
{
    uint8_t wanted[CHANNELS] = {color.red, color.green, color.blue, UINT8_MAX};
    for (int i = 1; i < sheet->colour_count; i++) {
        if (memcmp(sheet->colours[i], wanted, CHANNELS) == 0)
            return (uint8_t)i;
    }
    if (sheet->colour_count == COLOURS_MAX)
        return 0;
    memcpy(sheet->colours[sheet->colour_count], wanted, CHANNELS);
    return (uint8_t)sheet->colour_count++;
}

static int first_column(const uint8_t *pixels, coppice_canvas canvas)
{
    int first = canvas.width;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        first = pixels[i] ? lesser_int(first, i % canvas.width) : first;
    return first;
}

static bool paste(struct sheet *sheet, const uint8_t *pixels, coppice_canvas canvas,
                  const coppice_palette *palette, int gap)
{
    int left = (sheet->right ? sheet->right + gap : 0) - first_column(pixels, canvas);
    int top = sheet->ground - canvas.anchor_y;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        if (!pixels[i])
            continue;
        int x = left + i % canvas.width;
        uint8_t index = index_of(sheet, palette->colors[pixels[i]]);
        if (!index)
            return false;
        sheet->pixels[(top + i / canvas.width) * sheet->width + x] = index;
        sheet->right = greater_int(sheet->right, x + 1);
    }
    return true;
}

static bool add_plant(struct sheet *sheet, const coppice_subject *subject, int gap)
{
    coppice_canvas canvas = coppice_subject_canvas(subject);
    coppice_sprite *sprite = NULL;
    uint8_t *pixels = malloc((size_t)canvas.width * (size_t)canvas.height);
    bool added = pixels && coppice_sprite_create(&sprite, subject) == COPPICE_OK;
    if (added) {
        coppice_pose rest = {.phase = COPPICE_PHASE_REST};
        coppice_sprite_draw(sprite, rest, pixels, (size_t)canvas.width);
        added = paste(sheet, pixels, canvas, coppice_sprite_palette(sprite), gap);
    }
    coppice_sprite_destroy(sprite);
    free(pixels);
    return added;
}

static bool save(const struct sheet *sheet, const char *path, int scale)
{
    int width = sheet->right * scale;
    int height = sheet->height * scale;
    uint8_t *scaled = width > 0 ? malloc((size_t)width * (size_t)height) : NULL;
    if (!scaled)
        return false;
    for (int i = 0; i < width * height; i++)
        scaled[i] = sheet->pixels[i / width / scale * sheet->width + i % width / scale];

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = PNG_FORMAT_RGBA_COLORMAP,
        .colormap_entries = (png_uint_32)sheet->colour_count,
    };
    bool saved = png_image_write_to_file(&image, path, 0, scaled, 0, sheet->colours);
    free(scaled);
    return saved;
}

bool sheet_write(const char *path, const coppice_subject *subjects, int count, int gap, int scale)
{
    struct sheet sheet = {.width = 1, .height = 1, .colour_count = 1};
    int depth = 1;
    for (int i = 0; i < count; i++) {
        coppice_canvas canvas = coppice_subject_canvas(&subjects[i]);
        sheet.width += canvas.width + greater_int(gap, 0);
        sheet.ground = greater_int(sheet.ground, canvas.anchor_y);
        depth = greater_int(depth, canvas.height - canvas.anchor_y);
    }
    sheet.height = sheet.ground + depth;
    sheet.pixels = calloc((size_t)sheet.width, (size_t)sheet.height);

    bool written = sheet.pixels != NULL;
    for (int i = 0; written && i < count; i++)
        written = add_plant(&sheet, &subjects[i], gap);
    written = written && save(&sheet, path, scale);
    free(sheet.pixels);
    if (!written)
        fprintf(stderr, "gallery: cannot write %s, or it needs too many colours\n", path);
    return written;
}
