/* A clump is a ball of leaves. A large one is built of lobes, each a smaller ball. */
#include "core/paint/cascade.h"
#include "core/paint/drift.h"
#include "core/paint/lobe.h"
#include "core/paint/organs.h"
#include "core/paint/spikes.h"

#define LOBE_PIXELS 3.2f
#define LOBES_MAX   24

/* A shelf's half width exceeds this many of its half heights, and of its leaves' pitches. */
#define SHELF_FLATNESS 1.7f
#define SHELF_PITCHES  1.9f
#define SHELF_PIXELS   2.6f /* its least half height */

/* Its tufts, in its own height. */
#define TUFT_WIDTH    1.15f
#define TUFT_HEIGHT   0.8f
#define TUFT_TOP      1.12f /* any higher, and the canvas would cut it flat */
#define TUFT_CROWDING 1.2f

/* A thin clump has smaller leaves. */
#define THIN_SCALE 0.7f

/* Tones between a clump's lit and shaded sides, when clumps stand apart and when massed. */
#define APART_CONTRAST  2.45f
#define MASSED_CONTRAST 1.45f

/* The weight of crown_light(). As that falls, a clump also loses its highlight. */
#define CROWN_LIGHT     2.0f
#define FULL_SUN        0.5f
#define FULL_SHADE      (-0.25f)
#define SHADED_CONTRAST 0.62f

/* Tones at the middle of a clump. */
#define BASE_TONE    2.35f
#define DARKEST_TONE 1.95f
#define MASSED_LIFT  0.8f /* massed clumps have less contrast, so their shade must start lighter */
#define REAR_TONE    1.75f

/* A lobe is a few leaves across, so a large sprite has more of them. */
static int count_lobes(const struct brush *brush, const struct organ *clump)
{
    float lobe_pixels =
        brush->easel->plant->form->foliage.lobe * (brush->texture->pitch + LOBE_PIXELS);
    float count = square(clump->radius * brush->easel->scale / lobe_pixels);
    return count < 2 ? 1 : clamp_int(round_int(count), 3, LOBES_MAX);
}

/* Lobes are laid from the rim inward, so that the middle of the clump stands nearest. */
static void paint_lobes(struct brush *brush, const struct organ *clump, struct lobe whole)
{
    int count = count_lobes(brush, clump);
    if (count == 1) {
        lobe_paint(brush, clump, whole);
        return;
    }

    float share = 1.17f / sqrtf((float)count);
    float turn = random_unit(&brush->random);
    for (int i = count - 1; i >= 0; i--) {
        turn += GOLDEN_ANGLE;
        float scale = share * random_between(&brush->random, 0.85f, 1.1f);
        float out = (1.04f - scale) * sqrtf(((float)i + 0.6f) / ((float)count - 0.4f));
        vec3 offset = {out * cosine(turn), out * sine(turn), 0};

        struct lobe lobe = whole;
        lobe.centre.x += offset.x * whole.half_width;
        lobe.centre.y -= offset.y * whole.half_height + clump->slope * offset.x * whole.half_width;
        lobe.half_width *= scale;
        lobe.half_height *= scale;
        lobe.tone += whole.contrast * 0.9f * vec_dot(offset, brush->easel->sun.way) + 0.15f;
        lobe.contrast *= 0.75f;
        lobe_paint(brush, clump, lobe);
    }
}

/* A flat clump is two rows of rounder tufts, so that its edge is scalloped and not a plate's. */
static void paint_shelf(struct brush *brush, const struct organ *clump, struct lobe whole)
{
    float tuft_width = greater(whole.half_height * TUFT_WIDTH, brush->texture->pitch);
    int count = clamp_int(round_int(whole.half_width / tuft_width * TUFT_CROWDING), 2, LOBES_MAX);
    for (int row = 0; row < 2; row++) {
        int tufts = count - 1 + row;
        for (int i = tufts - 1; i >= 0; i--) {
            float across = (float)(2 * i + 1 - tufts) / (float)(count - 1);
            float scale = random_between(&brush->random, 0.8f, 1.15f);
            float up = (row ? -0.35f : 0.28f) + random_spread(&brush->random, 0.2f);
            float x = across * (whole.half_width - tuft_width * 0.85f);

            struct lobe tuft = whole;
            tuft.centre.x += x;
            tuft.centre.y -= up * whole.half_height + clump->slope * x;
            tuft.half_width = tuft_width * scale;
            tuft.half_height *= lesser(TUFT_HEIGHT * scale, TUFT_TOP - up);
            tuft.tone += vec_dot((vec3){across * 0.7f, up * 2, 0}, brush->easel->sun.way);
            lobe_paint(brush, clump, tuft);
        }
    }
}

static bool is_shelf(const struct brush *brush, const struct lobe *whole)
{
    return whole->half_width > SHELF_FLATNESS * whole->half_height &&
           whole->half_width > SHELF_PITCHES * brush->texture->pitch &&
           whole->half_height > SHELF_PIXELS;
}

/* The drawing of the leaf that suits this clump. The brush has the one that suits the sprite. */
static const struct texture *leaf_texture(const struct brush *brush, const struct organ *clump)
{
    const struct plant *plant = brush->easel->plant;
    float scale = plant->form->foliage.scale * (clump->leaves < SOLID_LEAVES ? THIN_SCALE : 1);
    return texture_within(brush->texture, round_int((float)plant->size * scale));
}

void paint_clump(struct brush *brush, const struct organ *clump)
{
    const struct easel *easel = brush->easel;
    float massing = easel->plant->form->foliage.massing;
    float light = crown_light(easel, clump->at);
    float tone = BASE_TONE + (CROWN_LIGHT + massing) * light;
    float exposure = mix(SHADED_CONTRAST, 1, progress(light, FULL_SHADE, FULL_SUN));
    struct lobe whole = {
        .centre = easel_place(easel, clump->at),
        .half_width = clump->radius * easel->scale,
        .half_height = clump->rise * easel->scale,
        .tone = clump->behind ? REAR_TONE : greater(tone, DARKEST_TONE + MASSED_LIFT * massing),
        .contrast = exposure * mix(APART_CONTRAST, MASSED_CONTRAST, massing),
        .droop = easel->plant->form->foliage.droop,
    };

    const struct texture *usual = brush->texture;
    brush->texture = leaf_texture(brush, clump);
    struct lobe body = spikes_cushion(brush, whole);
    if (clump->leaves < SOLID_LEAVES || texture_is_plain(brush->texture))
        lobe_paint(brush, clump, body);
    else if (is_shelf(brush, &body))
        paint_shelf(brush, clump, body);
    else
        paint_lobes(brush, clump, body);
    if (clump->fall * easel->scale >= 1)
        cascade_paint(brush, clump, &body);
    if (drift_lies_on(easel->plant, clump))
        drift_cap(brush, clump, &body);
    spikes_paint(brush, clump, &whole);
    brush->texture = usual;
}
