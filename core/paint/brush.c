#include "core/paint/brush.h"

#define CROWN_CONTRAST 1.1f

void brush_dab(struct brush *brush, vec3 at, vec3 way, int8_t cell)
{
    if (brush->count == DABS_MAX)
        brush_flush(brush);

    const struct texture *texture = brush->texture;
    int turned = (int)((1 - way.y) / 2 * (float)(texture->count - 1) + 0.5f);
    const struct posture *posture = &texture->postures[clamp_int(turned, 0, texture->count - 1)];
    const struct stamp *stamp = &posture->stamps[random_below(&brush->random, posture->count)];

    /* Snow goes down last, whatever its tone. */
    struct dab **list =
        &brush->by_tone[cell_role(cell) == ROLE_SNOW ? TONE_BRIGHT : cell & CELL_TONE];
    struct dab *dab = &brush->dabs[brush->count++];
    *dab = (struct dab){
        .stamp = stamp,
        .next = *list,
        .x = round_int(at.x - (float)stamp->width / 2),
        .y = round_int(at.y - (float)stamp->height / 2),
        .mirrored = way.x < 0 || (way.x == 0 && brush->easel->sun.away < 0),
        .cell = cell,
    };
    *list = dab;
}

int8_t leaf_cell(const struct plant *plant, const struct organ *organ, const struct leaf *leaf)
{
    float tone = leaf->tone + plant->form->foliage.light;
    enum role role = ROLE_LEAF;
    if (plant->look.snow > 0 && leaf->upward > 1 - plant->look.snow) {
        role = ROLE_SNOW;
        tone = greater(tone + 1.1f, TONE_MID);
    } else if (organ->dry) {
        role = plant->form->bark.twig_ramp.given ? ROLE_TWIG : ROLE_BARK;
    } else if (organ->withered) {
        role = ROLE_WOUND;
        tone = lesser(tone - 0.6f, TONE_LIGHT - 0.4f);
    } else if (organ->accent > 0 && leaf->tip >= 1 - organ->accent) {
        role = ROLE_ACCENT;
    }
    return cell_of(role, (int)clamp(tone + 0.5f, TONE_DEEP, TONE_BRIGHT));
}

void brush_leaf(struct brush *brush, const struct organ *organ, const struct leaf *leaf)
{
    brush_dab(brush, leaf->at, leaf->way, leaf_cell(brush->easel->plant, organ, leaf));
}

/* A dab that would cross the edge of the room is nudged inside, so that no leaf is cut. */
static void press(struct brush *brush, const struct dab *dab)
{
    const struct stamp *stamp = dab->stamp;
    struct box room = brush->room;
    int x = lesser_int(greater_int(dab->x, room.left), room.right - stamp->width);
    int y = lesser_int(greater_int(dab->y, room.top), room.bottom - stamp->height);
    if (x != dab->x || y != dab->y) {
        box_include(&brush->nudged, x, y);
        box_include(&brush->nudged, x + stamp->width - 1, y + stamp->height - 1);
    }
    if (x < room.left || y < room.top)
        return;

    int8_t *cells = layer_at(brush->layer, x, y);
    int stride = layer_stride(brush->layer);
    lanes role = lanes_all(dab->cell & CELL_ROLE);
    lanes lift = lanes_all((dab->cell & CELL_TONE) - STAMP_PLAIN);

    /* Snow fills the shadows between leaves. */
    int darkest = cell_role(dab->cell) == ROLE_SNOW ? dab->cell & CELL_TONE : TONE_OUTLINE;
    for (int row = 0; row < stamp->height; row++, cells += stride) {
        lanes marks = lanes_load(stamp->rows[dab->mirrored][row]);
        lanes paint = role | lanes_clamp(marks + lift, darkest, TONE_BRIGHT);
        lanes_store(cells, lanes_pick(marks == STAMP_CLEAR, lanes_load(cells), paint));
    }
}

void brush_flush(struct brush *brush)
{
    for (int tone = 0; tone < RAMP_TONES; tone++) {
        for (const struct dab *dab = brush->by_tone[tone]; dab; dab = dab->next)
            press(brush, dab);
        brush->by_tone[tone] = NULL;
    }
    brush->count = 0;
}

void brush_oval(struct brush *brush, vec3 centre, float half_width, float half_height, float slope,
                int8_t cell)
{
    /* Row by row, a sheared ellipse is an upright one whose middle drifts. */
    float reach = sqrtf(square(half_height) + square(slope * half_width));
    float drift = -slope * square(half_width / reach);
    float widest = half_width * half_height / reach;

    struct box room = brush->room;
    int bottom = lesser_int(round_int(centre.y + reach), room.bottom);
    for (int y = greater_int(round_int(centre.y - reach), room.top); y < bottom; y++) {
        float down = (float)y + 0.5f - centre.y;
        float half = widest * sqrtf(greater(1 - square(down / reach), 0));
        int left = greater_int(round_int(centre.x + drift * down - half), room.left);
        int right = lesser_int(round_int(centre.x + drift * down + half), room.right);
        if (left < right)
            memset(layer_at(brush->layer, left, y), cell, (size_t)(right - left));
    }
}

float crown_light(const struct easel *easel, vec3 point)
{
    struct bounds crown = easel->crown;
    float width = crown.right - crown.left;
    vec3 outward = {
        2 * (point.x - crown.left) / width - 1,
        2 * (point.y - crown.bottom) / (crown.top - crown.bottom) - 1,
        lesser(1.6f * point.z / width, 1) - 0.2f,
    };
    return CROWN_CONTRAST * vec_dot(outward, easel->sun.way);
}
