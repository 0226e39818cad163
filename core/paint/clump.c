/* A clump is a ball of leaves. A large one is built of lobes, each a smaller ball. */
#include "core/paint/organs.h"

#define ROW_PITCH 0.87f /* of a hexagonal grid */
#define LOBES_MAX 24

/* Tones between the lit and the shaded side. */
#define BALL_CONTRAST 1.9f
#define BASE_TONE     2.55f

/* In pixels. */
struct lobe {
    vec3 centre;
    float half_width;
    float half_height;
    float tone;     /* at its middle */
    float contrast; /* of its own light */
};

static void dab_leaf(struct brush *brush, const struct organ *clump, const struct lobe *lobe,
                     float x, float y)
{
    const struct plant *plant = brush->easel->plant;
    float across = x / lobe->half_width;
    float up = y / lobe->half_height;
    float out = square(across) + square(up);
    if (out > 1)
        return;

    /* A thin crown loses its shaded and outermost leaves first. */
    vec3 normal = {across, up, sqrtf(1 - out) * 0.7f};
    float lit = vec_dot(normal, SUNLIGHT);
    float lot = random_unit(&brush->random);
    if (plant->look.leaves < 1 && lot > plant->look.leaves + 0.3f * lit)
        return;

    struct leaf leaf = {
        .at = {lobe->centre.x + x, lobe->centre.y - y - clump->slope * x, 0},
        .way = vec_unit((vec3){across, up - plant->form->foliage.droop, 0}),
        .tone = lobe->tone + lobe->contrast * lit + (lot - 0.5f) * 0.3f,
        .upward = 0.5f + up / 2,
        .tip = clamp(0.35f + 0.5f * lit + 0.3f * (lot - 0.5f), 0.01f, 1),
    };
    brush_leaf(brush, clump, &leaf);
}

static void paint_lobe(struct brush *brush, const struct organ *clump, struct lobe lobe)
{
    const struct texture *texture = brush->texture;
    lobe.half_width = greater(lobe.half_width - (float)(texture->width - 1) * 0.3f, 0.8f);
    lobe.half_height = greater(lobe.half_height - (float)(texture->height - 1) * 0.3f, 0.8f);
    if (brush->easel->plant->look.leaves == 1) {
        enum role role = clump->accent > 0.9f ? ROLE_ACCENT : ROLE_LEAF;
        int tone = clamp_int(round_int(lobe.tone - 1), TONE_DEEP, TONE_MID);
        brush_oval(brush, lobe.centre, lobe.half_width, lobe.half_height, clump->slope,
                   cell_of(role, tone));
    }

    float pitch = texture->pitch;
    float jitter = (pitch - 1) * 0.3f;
    int rows = (int)(lobe.half_height / (pitch * ROW_PITCH) + 0.5f);
    int columns = (int)(lobe.half_width / pitch) + 1;
    float row_pitch = lesser(pitch * ROW_PITCH, lobe.half_height * 0.92f / greater((float)rows, 1));
    for (int row = rows; row >= -rows; row--) {
        float stagger = row % 2 ? 0.5f : 0;
        for (int column = -columns; column <= columns; column++) {
            float x = ((float)column + stagger) * pitch + random_spread(&brush->random, jitter);
            float y = (float)row * row_pitch + random_spread(&brush->random, jitter);
            dab_leaf(brush, clump, &lobe, x, y);
        }
    }
    brush_flush(brush);
}

/* Lobes grow more slowly than the sprite, so a large one has more of them. */
static int count_lobes(const struct brush *brush, const struct organ *clump)
{
    float lobe_pixels = brush->easel->plant->form->foliage.lobe * sqrtf(brush->easel->scale);
    float count = square(clump->radius * brush->easel->scale / lobe_pixels);
    return count < 2 ? 1 : clamp_int(round_int(count), 3, LOBES_MAX);
}

/* Lobes are laid from the rim inward, so that the middle of the clump stands nearest. */
static void paint_lobes(struct brush *brush, const struct organ *clump, struct lobe whole)
{
    int count = count_lobes(brush, clump);
    if (count == 1) {
        paint_lobe(brush, clump, whole);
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
        lobe.tone += whole.contrast * 0.9f * vec_dot(offset, SUNLIGHT) + 0.15f;
        lobe.contrast *= 0.75f;
        paint_lobe(brush, clump, lobe);
    }
}

/* Strands leave the whole top of the clump. Every other one hangs behind, and darker. */
static void paint_curtain(struct brush *brush, const struct organ *clump, const struct lobe *whole)
{
    const struct plant *plant = brush->easel->plant;
    float spacing = greater((float)brush->texture->width * 0.62f, 1);
    int count = (int)(whole->half_width / spacing);
    for (int behind = 1; behind >= 0; behind--) {
        for (int i = -count; i <= count; i++) {
            float lot = random_unit(&brush->random);
            if ((i & 1) != behind || lot > plant->look.leaves + 0.15f)
                continue;
            float x = (float)i * spacing;
            float across = x / whole->half_width;
            float above = whole->half_height * sqrtf(greater(1 - square(across), 0)) * lot * 0.6f;
            float fall = clump->fall * brush->easel->scale + whole->half_height;
            struct leaf top = {
                .at = {whole->centre.x + x, whole->centre.y - above - clump->slope * x, 0},
                .tone = whole->tone + 0.9f - 0.7f * across - (float)behind,
                .tip = 0.2f + 0.6f * lot,
            };
            paint_strand(brush, clump, &top,
                         above + fall * random_between(&brush->random, 0.55f, 1));
        }
        brush_flush(brush);
    }
}

void paint_clump(struct brush *brush, const struct organ *clump)
{
    const struct easel *easel = brush->easel;
    struct lobe whole = {
        .centre = easel_place(easel, clump->at),
        .half_width = clump->radius * easel->scale,
        .half_height = clump->rise * easel->scale,
        .tone = BASE_TONE + crown_light(easel->plant, clump->at),
        .contrast = BALL_CONTRAST,
    };
    paint_lobes(brush, clump, whole);
    if (clump->fall * easel->scale >= 1)
        paint_curtain(brush, clump, &whole);
}
