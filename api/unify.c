#include "api/unify.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define INKS API_PLANT_INKS

/* While colours are too many, the distance within which they merge grows by a step and a share. */
#define TOLERANCE_STEP  16
#define TOLERANCE_SHARE 5

/* One ink of one source. */
typedef struct {
    coppice_color color;
    int slot; /* its place in a table of INKS for each source */
    int pixels;
    int total; /* of every use of its colour */
} use;

static int compare_colors(coppice_color a, coppice_color b)
{
    return memcmp(&a, &b, sizeof a);
}

static int by_color(const void *left, const void *right)
{
    const use *a = left;
    const use *b = right;
    int order = compare_colors(a->color, b->color);
    return order ? order : a->slot - b->slot;
}

static int commonest_first(const void *left, const void *right)
{
    int order = ((const use *)right)->total - ((const use *)left)->total;
    return order ? order : by_color(left, right);
}

/* Lists the inks that show, commonest colour first, and returns how many there are. */
static int list_uses(use *uses, const api_inks *sources, int count)
{
    int used = 0;
    for (int i = 0; i < count; i++) {
        const api_inks *source = &sources[i];
        int opaque_end = source->palette.shadow_is_translucent ? COPPICE_SHADOW_INK : INKS;
        for (int ink = 1; ink < opaque_end; ink++) {
            if (source->pixels[ink] > 0)
                uses[used++] =
                    (use){source->palette.colors[ink], i * INKS + ink, source->pixels[ink], 0};
        }
    }

    qsort(uses, (size_t)used, sizeof *uses, by_color);
    for (int first = 0, end = 0; first < used; first = end) {
        int total = 0;
        for (; end < used && compare_colors(uses[end].color, uses[first].color) == 0; end++)
            total += uses[end].pixels;
        for (int i = first; i < end; i++)
            uses[i].total = total;
    }
    qsort(uses, (size_t)used, sizeof *uses, commonest_first);
    return used;
}

/* Squared, and weighted roughly as the eye weighs the channels. */
static int distance(coppice_color a, coppice_color b)
{
    int red = a.red - b.red;
    int green = a.green - b.green;
    int blue = a.blue - b.blue;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int nearest_ink(const api_palette *palette, coppice_color color, int *least)
{
    int nearest = 0;
    *least = INT_MAX;
    for (int ink = palette->translucent + 1; ink < palette->count; ink++) {
        int apart = distance(palette->colors[ink], color);
        if (apart < *least) {
            *least = apart;
            nearest = ink;
        }
    }
    return nearest;
}

static bool repeats(const use *uses, int index)
{
    return index > 0 && compare_colors(uses[index].color, uses[index - 1].color) == 0;
}

/* Keeps each colour that is farther than `tolerance` from those before it, if they all fit. */
static bool choose_inks(api_palette *palette, const use *uses, int count, int tolerance)
{
    palette->count = palette->translucent + 1;
    for (int i = 0; i < count; i++) {
        int apart = 0;
        if (!repeats(uses, i))
            nearest_ink(palette, uses[i].color, &apart);
        if (apart <= tolerance)
            continue;
        if (palette->count == API_INKS_MAX)
            return false;
        palette->colors[palette->count] = uses[i].color;
        palette->sources[palette->count++] = (uint8_t)(uses[i].slot % INKS);
    }
    return true;
}

/* All sources share the clear ink and the shadow, which never merges if it is translucent. */
static void reserve_inks(api_palette *palette, const coppice_palette *first)
{
    palette->colors[0] = first->colors[0];
    if (first->shadow_is_translucent) {
        palette->translucent = 1;
        palette->colors[1] = first->colors[COPPICE_SHADOW_INK];
        palette->sources[1] = COPPICE_SHADOW_INK;
    }
}

bool api_unify_palettes(api_palette *out, api_inks *sources, int count)
{
    use *uses = calloc((size_t)count * INKS, sizeof *uses);
    if (!uses)
        return false;
    int used = list_uses(uses, sources, count);
    reserve_inks(out, &sources[0].palette);
    for (int i = 0; i < count; i++)
        sources[i].merged[COPPICE_SHADOW_INK] = (uint8_t)out->translucent;

    int tolerance = 0;
    while (!choose_inks(out, uses, used, tolerance))
        tolerance += TOLERANCE_STEP + tolerance / TOLERANCE_SHARE;

    for (int i = 0, ink = 0, apart; i < used; i++) {
        ink = repeats(uses, i) ? ink : nearest_ink(out, uses[i].color, &apart);
        sources[uses[i].slot / INKS].merged[uses[i].slot % INKS] = (uint8_t)ink;
    }
    free(uses);
    return true;
}

static void count_pixels(int *pixels, api_image *image, coppice_box box)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        const uint8_t *row = api_image_row(image, y) + box.x;
        for (int x = 0; x < box.width; x++)
            pixels[row[x]]++;
    }
}

static void repaint(api_image *image, coppice_box box, const uint8_t *inks)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        uint8_t *row = api_image_row(image, y) + box.x;
        for (int x = 0; x < box.width; x++)
            row[x] = inks[row[x]];
    }
}

bool api_unify_inks(api_image *image, const api_patch *patches, int count)
{
    api_inks *sources = calloc((size_t)count, sizeof *sources);
    for (int i = 0; sources && i < count; i++) {
        sources[i].palette = patches[i].palette;
        count_pixels(sources[i].pixels, image, patches[i].box);
    }
    bool is_merged = sources && api_unify_palettes(&image->palette, sources, count);
    for (int i = 0; is_merged && i < count; i++)
        repaint(image, patches[i].box, sources[i].merged);
    free(sources);
    return is_merged;
}
