#include "core/style/recolor.h"

#include "core/style/gamut.h"
#include "core/style/thrift.h"

static const coppice_color SHADOW = {16, 20, 40};

/* What that looks like over grass, for a palette that has to paint it solid. */
static const coppice_color SOLID_SHADOW = {44, 62, 66};

static bool count_pixels_at_rest(int *counts, const struct painting *painting,
                                 const coppice_springs *springs, struct arena *arena)
{
    size_t width = (size_t)painting->canvas.width;
    size_t size = width * (size_t)painting->canvas.height;
    uint8_t *pixels = arena_take(arena, size, 1);
    if (!pixels)
        return false;

    struct gust calm = wind_gust(springs, (coppice_pose){.phase = COPPICE_PHASE_REST});
    frame_draw(painting, &calm, pixels, width);
    for (size_t i = 0; i < size; i++)
        counts[pixels[i]]++;
    return true;
}

coppice_color style_hazed(coppice_color color, const coppice_style *style)
{
    return color_mix(color, style->sky, (float)style->haze / COPPICE_SHARE_STEPS);
}

static void fit_ramps(struct inks *inks, const struct gamut *gamut)
{
    /* Even the indices that no pixel has must hold one of the swatches. */
    coppice_palette fitted = inks->palette;
    for (size_t ink = 0; ink < COUNT_OF(fitted.colors); ink++)
        fitted.colors[ink] = gamut->swatches->colors[0];

    for (const struct ink_run *run = inks->runs; run < inks->runs + ROLE_COUNT; run++) {
        if (run->count == 0)
            continue;
        coppice_color *tones = &fitted.colors[run->first];
        memcpy(tones, &inks->palette.colors[run->first], (size_t)run->count * sizeof *tones);
        gamut_fit(gamut, tones, run->count);
    }
    inks->palette = fitted;
}

/* `gamut` is NULL for a plant in its own colours. */
static void add_shadow_ink(coppice_palette *palette, const coppice_style *style,
                           const struct gamut *gamut)
{
    coppice_color *ink = &palette->colors[COPPICE_SHADOW_INK];
    *ink = style_hazed(gamut ? SOLID_SHADOW : SHADOW, style);
    if (gamut)
        gamut_fit(gamut, ink, 1);
    palette->count = COPPICE_SHADOW_INK + 1;
    palette->shadow_is_translucent = !gamut;
}

bool recolor(struct painting *painting, const coppice_style *style, const coppice_springs *springs,
             struct arena *arena)
{
    coppice_palette *palette = &painting->inks.palette;
    bool has_shadow = style->shadow != COPPICE_SHADOW_NONE;
    for (int ink = 1; style->haze > 0 && ink < palette->count; ink++)
        palette->colors[ink] = style_hazed(palette->colors[ink], style);

    uint8_t stand_ins[COPPICE_INKS_MAX + 1] = {0};
    if (style->inks > 0) {
        int pixels[COPPICE_INKS_MAX + 1] = {0};
        if (!count_pixels_at_rest(pixels, painting, springs, arena))
            return false;
        thrift_choose(stand_ins, palette, pixels, style->inks - has_shadow);
    }

    struct gamut gamut;
    if (style->palette) {
        gamut_measure(&gamut, style->palette);
        fit_ramps(&painting->inks, &gamut);
    }

    /* Only now, since two ramps may fit one colour to different swatches. */
    for (int ink = 1; style->inks > 0 && ink < palette->count; ink++)
        palette->colors[ink] = palette->colors[stand_ins[ink]];
    if (has_shadow)
        add_shadow_ink(palette, style, style->palette ? &gamut : NULL);
    return true;
}
