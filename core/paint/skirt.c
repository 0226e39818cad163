/* A skirt is a whole tier drawn as one cone, lit from the side and pinked along its hem. */
#include "core/paint/organs.h"

/* An open tier is lit from above. One that the next overhangs is lit only along its hem. */
#define DARK_TONE 2.3f
#define LIT_TONE  3.7f
#define ROUNDNESS 1.5f /* tones between its middle and its lit edge */
#define STREAK    0.6f
#define FURROW    1.2f

#define PINKED_HEIGHT_MIN 4.0f /* pixels */
#define PINKING_PERIOD    3

/* In pixels. Pleats lie side by side, and run down the screen unless the tree has fallen. */
struct cone {
    bool upright;
    vec3 apex; /* x runs across the pleats and y along them */
    vec3 hem;
    float way; /* 1 if y grows from the apex to the hem, otherwise -1 */
    float radius;
    int pinking;
    float tone;
};

/* The ends of one pleat, measured from the apex. */
struct pleat {
    float top;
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
    pleat.bottom = height - lift;
    pleat.is_long = wrap_int(place + cone->pinking, PINKING_PERIOD) == 0;
    pleat.is_furrow =
        height >= PINKED_HEIGHT_MIN && wrap_int(place + cone->pinking, PINKING_PERIOD) == 1;
    if (pleat.is_long && out < 0.8f)
        pleat.bottom += greater(skirt->fall * scale, height >= PINKED_HEIGHT_MIN ? 1 : 0);
    return pleat;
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
        int along = floor_int(cone->apex.y + cone->way * ((float)(first + row) + 0.5f));
        int x = cone->upright ? place : along;
        int y = cone->upright ? along : place;
        if (!box_holds(brush->room, x, y))
            continue;
        if (skirt->behind) {
            *layer_at(brush->layer, x, y) =
                cell_of(skirt->withered ? ROLE_WOUND : ROLE_LEAF, TONE_DEEP);
            continue;
        }

        float down = ((float)row + 0.5f) / (float)rows;
        float lit = mix(1 - square(down), down, skirt->shaded);
        float turned = pleat.across * (cone->upright ? (float)brush->easel->sun.away : 1);
        struct leaf leaf = {
            .tone = cone->tone + mix(DARK_TONE, LIT_TONE, lit) - ROUNDNESS * turned + streak * down,
            .upward = mix(0.95f, 1.25f, skirt->shaded) * (1 - down) + 0.08f * (float)!pleat.is_long,
            .tip = 0.45f * down + 0.4f * fabsf(pleat.across) + 0.2f * lot,
        };
        *layer_at(brush->layer, x, y) = leaf_cell(brush->easel->plant, skirt, &leaf);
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

    int end = round_int(cone.hem.x + cone.radius);
    for (int place = round_int(cone.hem.x - cone.radius); place < end; place++)
        paint_pleat(brush, skirt, &cone, place);
}
