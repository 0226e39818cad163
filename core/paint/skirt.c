/* A skirt is a whole tier drawn as one cone: pleated, or dark under a row of pointed sprays. */
#include "core/grow/bough.h"
#include "core/paint/organs.h"

/* An open tier is lit from above. One that the next overhangs is lit only along its hem. */
#define DARK_TONE 2.3f
#define LIT_TONE  3.7f
#define ROUNDNESS 1.5f /* tones between its middle and its lit edge */
#define STREAK    0.6f
#define FURROW    1.2f

#define PINKED_HEIGHT_MIN 4.0f /* pixels */
#define PINKING_PERIOD    3

/* In pixels. */
#define SPRAYS_FROM_SIZE 18
#define SPRAY_PITCH      4.4f
#define SPRAY_SPREAD     0.62f /* half the width that a spray gains in each row from its point */
#define SPRAY_HALF_WIDTH 1.2f
#define SPRAY_HANG_LEAST 0.8f
#define SPRAY_HANG_MOST  1.7f

#define LINING_TONE 1.55f
#define SPRAY_TONE  4.1f
#define SPRAY_FADE  0.5f  /* in each row toward the stem */
#define SPRAY_RIDGE 1.15f /* between its middle and its sunny edge */
#define SPRAY_TURN  0.8f  /* between the front spray and the sunniest */

#define SPRAY_SHEDDING 0.3f /* how much less open to snow its edges are than its middle */

/* In pixels. Pleats lie side by side, and run down the screen unless the tree has fallen. */
struct cone {
    bool upright;
    vec3 apex; /* x runs across the pleats and y along them */
    vec3 hem;
    float way;  /* 1 if y grows from the apex to the hem, otherwise -1 */
    float away; /* the sign of x on its shaded side */
    float radius;
    int pinking;
    float tone;
};

/* The ends of one pleat, measured from the apex. */
struct pleat {
    float top;
    float level; /* the hem, before it is pinked */
    float bottom;
    float across; /* from -1 to 1 */
    bool is_long;
    bool is_furrow; /* it lies in the shade of a long one */
};

static struct pleat pleat_at(const struct organ *skirt, const struct cone *cone, int place,
                             float scale)
{
    float offset = (float)place + 0.5f - cone->apex.x;
    float reach = cone->radius + sign_of(offset) * (cone->hem.x - cone->apex.x);
    float out = lesser(greater(fabsf(offset) - 0.3f, 0) / greater(reach - 0.5f, 0.5f), 1);
    float height = fabsf(cone->hem.y - cone->apex.y);
    float lift = skirt->slope * cone->radius * square(out);

    struct pleat pleat = {.across = sign_of(offset) * out};
    pleat.top = (height - 1) * power(out, skirt->wedge) - lift;
    pleat.level = height - lift;
    pleat.bottom = pleat.level;
    pleat.is_long = wrap_int(place + cone->pinking, PINKING_PERIOD) == 0;
    pleat.is_furrow =
        height >= PINKED_HEIGHT_MIN && wrap_int(place + cone->pinking, PINKING_PERIOD) == 1;
    if (pleat.is_long && out < 0.8f)
        pleat.bottom += greater(skirt->fall * scale, height >= PINKED_HEIGHT_MIN ? 1 : 0);
    return pleat;
}

/* `row` counts from the apex. NULL outside the brush's room. */
static int8_t *cone_cell(const struct brush *brush, const struct cone *cone, int place, int row)
{
    int along = floor_int(cone->apex.y + cone->way * ((float)row + 0.5f));
    int x = cone->upright ? place : along;
    int y = cone->upright ? along : place;
    return box_holds(brush->room, x, y) ? layer_at(brush->layer, x, y) : NULL;
}

static void paint_pleat(struct brush *brush, const struct organ *skirt, const struct cone *cone,
                        int place)
{
    struct pleat pleat = pleat_at(skirt, cone, place, brush->easel->scale);
    int first = round_int(pleat.top);
    int rows = greater_int(round_int(pleat.bottom) - first, 1);
    float streak = pleat.is_long ? STREAK : pleat.is_furrow ? -FURROW : 0;
    float lot = random_unit(&brush->random);
    if (skirt->behind ? skirt->leaves < 1 : lot > skirt->leaves + 0.35f)
        return;

    for (int row = 0; row < rows; row++) {
        int8_t *cell = cone_cell(brush, cone, place, first + row);
        if (!cell)
            continue;
        if (skirt->behind) {
            *cell = cell_of(skirt->withered ? ROLE_WOUND : ROLE_LEAF, TONE_DEEP);
            continue;
        }

        float down = ((float)row + 0.5f) / (float)rows;
        float lit = mix(1 - square(down), down, skirt->shaded);
        float turned = pleat.across * cone->away;
        struct leaf leaf = {
            .tone = cone->tone + mix(DARK_TONE, LIT_TONE, lit) - ROUNDNESS * turned + streak * down,
            .upward = mix(0.95f, 1.25f, skirt->shaded) * (1 - down) + 0.08f * (float)!pleat.is_long,
            .tip = 0.45f * down + 0.4f * fabsf(pleat.across) + 0.2f * lot,
        };
        *cell = leaf_cell(brush->easel->plant, skirt, &leaf);
    }
}

/* The dark inside of the tier, which shows between its sprays. */
static void paint_lining(struct brush *brush, const struct organ *skirt, const struct cone *cone,
                         int place)
{
    struct pleat pleat = pleat_at(skirt, cone, place, 0);
    struct leaf leaf = {.tone = LINING_TONE - cone->away * pleat.across / 2, .upward = 0.3f};
    int8_t ink = leaf_cell(brush->easel->plant, skirt, &leaf);
    int first = round_int(pleat.top);
    int end = greater_int(round_int(pleat.level), first + 1);
    for (int row = first; row < end; row++) {
        int8_t *cell = cone_cell(brush, cone, place, row);
        if (cell)
            *cell = ink;
    }
}

/* In pixels, but for `across`, which places its point on the hem from -1 to 1. */
struct hem_spray {
    float across;
    float point;
    int length;
    float slant; /* sideways in each row toward the apex */
    float lot;
};

/* The row `up` from the spray's point. Snow runs down its middle, and new growth is at its end. */
static void paint_spray_row(struct brush *brush, const struct organ *skirt, const struct cone *cone,
                            const struct hem_spray *spray, int up)
{
    int row = spray->length - up;
    float middle = spray->point + spray->slant * (float)up;
    float half = lesser(SPRAY_SPREAD * (float)lesser_int(up, row), SPRAY_HALF_WIDTH) +
                 greater(fabsf(spray->slant) / 2, 0.5f);
    float fade = SPRAY_FADE * mix(0.5f, 1, skirt->shaded) * (float)greater_int(up - 1, 0);
    struct leaf ridge = {
        .tone = SPRAY_TONE + cone->tone - SPRAY_TURN * cone->away * spray->across - fade,
        .upward = 0.38f + 0.14f * (float)up + 0.2f * fabsf(spray->across),
        .tip = 0.6f - 0.2f * (float)up + 0.3f * fabsf(spray->across) + 0.2f * spray->lot,
    };

    int left = round_int(greater(middle - half, cone->hem.x - cone->radius));
    int right = round_int(lesser(middle + half, cone->hem.x + cone->radius));
    for (int place = left; place < right; place++) {
        /* It may hang below the lining, but would blunt the outline if it stood above. */
        int8_t *cell = cone_cell(brush, cone, place, row);
        if (!cell || (*cell == CELL_EMPTY && row < round_int(pleat_at(skirt, cone, place, 0).top)))
            continue;

        float side = ((float)place + 0.5f - middle) / half;
        struct leaf leaf = ridge;
        leaf.tone -= SPRAY_RIDGE * cone->away * side;
        leaf.upward -= SPRAY_SHEDDING * fabsf(side);
        *cell = leaf_cell(brush->easel->plant, skirt, &leaf);
    }
}

/* A spray points away from the apex. Those in front hang past the hem. */
static void paint_hem_spray(struct brush *brush, const struct organ *skirt, const struct cone *cone,
                            float across)
{
    struct hem_spray spray = {.across = across, .lot = random_unit(&brush->random)};
    float hem = fabsf(cone->hem.y - cone->apex.y) - skirt->slope * cone->radius * square(across);
    float hang = (1 - square(square(across))) * mix(SPRAY_HANG_LEAST, SPRAY_HANG_MOST, spray.lot);
    spray.point = (float)floor_int(cone->hem.x + across * (cone->radius - 0.5f)) + 0.5f;
    spray.length = round_int(hem - 1 + hang);
    spray.slant = (cone->apex.x - spray.point) / (float)greater_int(spray.length, 1);
    for (int up = 0; up <= spray.length; up++)
        paint_spray_row(brush, skirt, cone, &spray, up);
}

/* From the sides inward, so that the front sprays overlap the rest. */
static void paint_hem_sprays(struct brush *brush, const struct organ *skirt,
                             const struct cone *cone)
{
    int gaps = greater_int(round_int(2 * cone->radius / SPRAY_PITCH), 1);
    for (int i = 0; i <= gaps; i++) {
        int from_side = i / 2;
        float out = 1 - 2 * (float)from_side / (float)gaps;
        if (from_side > 0)
            out += random_spread(&brush->random, 0.3f / (float)gaps);
        paint_hem_spray(brush, skirt, cone, i % 2 ? -out : out);
    }
}

static vec3 transposed(vec3 point)
{
    return (vec3){point.y, point.x, 0};
}

void paint_skirt(struct brush *brush, const struct organ *skirt)
{
    const struct easel *easel = brush->easel;
    struct cone cone = {
        .upright = !plant_is_fallen(easel->plant),
        .apex = easel_place(easel, skirt->tip),
        .hem = easel_place(easel, skirt->at),
        .radius = greater(skirt->radius * easel->scale, 0.51f),
        .pinking = random_below(&brush->random, PINKING_PERIOD),
        .tone = crown_light(easel, skirt->at) / 2,
    };
    if (!cone.upright) {
        cone.apex = transposed(cone.apex);
        cone.hem = transposed(cone.hem);
    }
    cone.way = sign_of(cone.hem.y - cone.apex.y);
    cone.away = cone.upright ? (float)easel->sun.away : 1;
    bool has_sprays = easel->plant->size >= SPRAYS_FROM_SIZE && !skirt->behind &&
                      skirt->leaves >= SOLID_LEAVES && !limbs_ascend(easel->plant->form);

    int end = round_int(cone.hem.x + cone.radius);
    for (int place = round_int(cone.hem.x - cone.radius); place < end; place++) {
        if (has_sprays)
            paint_lining(brush, skirt, &cone, place);
        else
            paint_pleat(brush, skirt, &cone, place);
    }
    if (has_sprays)
        paint_hem_sprays(brush, skirt, &cone);
}
