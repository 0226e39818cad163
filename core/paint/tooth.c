#include "core/paint/tooth.h"

#define WIDEST_AT  0.7f /* of the way from its point to its root */
#define ROOT_PINCH 1.5f /* how fast it narrows again */

/* Edges are stepped in fixed point. */
#define FRACTION_BITS 12
#define PIXEL         (1 << FRACTION_BITS)

/* Sets of cells, with a bit for each value. A layer has no outline yet, so all are under 64. */
#define EMPTY_CELLS ((uint64_t)1 << CELL_EMPTY)
#define SNOW_CELLS  ((((uint64_t)1 << (CELL_TONE + 1)) - 1) << (ROLE_SNOW << CELL_TONE_BITS))

/* One axis of the brush's room. */
struct axis {
    int first;
    int count;
    int stride;
};

static int fixed(float pixels)
{
    return (int)(pixels * PIXEL);
}

/* Lays spans across the tooth's longer axis, from the middle of the pixel that holds its point. */
static void lay(const struct brush *brush, const struct tooth *tooth, int8_t cell, uint64_t spared)
{
    struct box room = brush->room;
    struct axis xs = {room.left, room.right - room.left, 1};
    struct axis ys = {room.top, room.bottom - room.top, layer_stride(brush->layer)};
    int x = floor_int(tooth->point.x);
    int y = floor_int(tooth->point.y);
    vec3 span = vec_sub(tooth->root, (vec3){(float)x + 0.5f, (float)y + 0.5f, 0});

    bool steep = fabsf(span.y) > fabsf(span.x);
    struct axis along = steep ? ys : xs;
    struct axis across = steep ? xs : ys;
    float run = steep ? span.y : span.x;
    float slant = (steep ? span.x : span.y) / greater(fabsf(run), 1);
    float swell = greater(tooth->half_width * sqrtf(1 + square(slant)) - 0.5f, 0);
    int steps = greater_int(round_int(fabsf(run)), 1);
    int way = run > 0 ? 1 : -1;
    int drift = fixed(slant);
    int swelling = fixed(swell / WIDEST_AT / (float)steps);
    int pinching = fixed(swell * ROOT_PINCH / (float)steps);

    int8_t *corner = layer_at(brush->layer, room.left, room.top);
    int place = (steep ? y : x) - along.first;
    int middle = ((steep ? x : y) - across.first) * PIXEL + PIXEL / 2;
    int swollen = 0;
    int pinched = fixed(swell * (1 + ROOT_PINCH * WIDEST_AT));
    for (int i = 0; i <= steps; i++) {
        int half = lesser_int(swollen, pinched);
        int first = greater_int(middle - half, 0) >> FRACTION_BITS;
        int end = lesser_int(greater_int(middle + half + PIXEL, 0) >> FRACTION_BITS, across.count);
        if (place >= 0 && place < along.count) {
            int8_t *line = corner + place * along.stride;
            for (int at = first * across.stride; at < end * across.stride; at += across.stride) {
                if (!(spared >> line[at] & 1))
                    line[at] = cell;
            }
        }
        place += way;
        middle += drift;
        swollen += swelling;
        pinched -= pinching;
    }
}

void tooth_draw(const struct brush *brush, const struct tooth *tooth, int8_t cell)
{
    lay(brush, tooth, cell, cell_role(cell) == ROLE_SNOW ? 0 : SNOW_CELLS);
}

void tooth_cast(const struct brush *brush, const struct tooth *tooth, int8_t cell)
{
    lay(brush, tooth, cell, EMPTY_CELLS | SNOW_CELLS);
}
