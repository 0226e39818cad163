#include "core/paint/wounds.h"

#include "core/grow/stem.h"

#define SPLINTERS_MAX 5

/* A loose strip of bark, in the wood's radii. */
#define PEEL_CURL     0.38f
#define PEEL_SHORTEST 1.4f
#define PEEL_LONGEST  2.0f

/* A strip starts this many pixels inside the wood, so that the two share one outline. */
#define PEEL_INSET 2

#define FACE_SQUASH 0.55f
#define RING_PIXELS 3.4f

/* How far a knot hole is drawn out from an oval to an almond. */
#define KNOT_POINT 0.45f

void wound_splinters(struct carver *carver, const struct segment *segment)
{
    struct random random = plant_random(carver->easel->plant, FOR_DECAY, segment->node->id);
    float radius = segment->end_radius;
    vec3 way = vec_unit(vec_flat(vec_sub(segment->end, segment->start)));
    vec3 across = vec_scale(vec_across(way), random_sign(&random));
    int count = clamp_int(round_int(radius * 0.8f), 2, SPLINTERS_MAX);
    float width = radius / (float)count * 1.25f;

    struct segment splinter = {.start_radius = width, .end_radius = 0.45f, .barkless = true};
    splinter.node = segment->node;
    splinter.start_cap = splinter.end_cap = width;
    for (int i = 0; i < count; i++) {
        float place = (float)i / (float)(count - 1);
        float side = 2 * place - 1;
        float length = radius * mix(i ? 0.5f : 1.3f, SPLINTER_LENGTH, square(place));
        length *= random_between(&random, 0.7f, 1);

        splinter.start = vec_step(segment->end, across, side * (radius - width));
        splinter.end = vec_step(vec_step(splinter.start, way, length), across, side * width / 2);
        carver_capsule(carver, &splinter);
    }
}

/* A strip is fast at its top. It runs down the wood's edge, and its loose end curls outward. */
void wound_peeling(struct carver *carver, const struct segment *segment)
{
    const struct easel *easel = carver->easel;
    struct random random = plant_random(easel->plant, FOR_BARK, part_id(segment->node->id, 0));
    if (!random_chance(&random, easel->plant->form->bark.peel))
        return;

    vec3 way = vec_unit(vec_flat(vec_sub(segment->start, segment->end)));
    vec3 out = vec_scale(vec_across(way), random_sign(&random));
    float radius = segment->end_radius;
    int length = round_int(radius * random_between(&random, PEEL_SHORTEST, PEEL_LONGEST));
    int tone = out.x * (float)easel->sun.away < 0 ? TONE_LIGHT : TONE_MID;
    struct surface surface = {segment->end.z + radius, radius};
    for (int i = 0; i <= length; i++) {
        vec3 heart = stem_point_under(easel->plant, segment->node, (float)i / easel->scale);
        float curl = PEEL_CURL * square((float)i / (float)length);
        for (int across = 0; across <= round_int(radius * curl) + PEEL_INSET; across++) {
            vec3 at =
                vec_step(easel_place(easel, heart), out, radius + (float)(across - PEEL_INSET));
            carver_put(carver, floor_int(at.x), floor_int(at.y), cell_of(ROLE_BARK, tone), surface);
        }
    }
}

void wound_sawn_face(struct carver *carver, vec3 centre, vec3 way, float radius)
{
    vec3 across = vec_across(way);
    float depth = greater(radius * FACE_SQUASH, 0.8f);
    struct surface surface = {centre.z + radius + 1, radius};
    int reach = ceil_int(radius);
    for (int y = floor_int(centre.y) - reach; y <= floor_int(centre.y) + reach; y++) {
        for (int x = floor_int(centre.x) - reach; x <= floor_int(centre.x) + reach; x++) {
            vec3 offset = {(float)x + 0.5f - centre.x, (float)y + 0.5f - centre.y, 0};
            float out = sqrtf(square(vec_dot(offset, across) / radius) +
                              square(vec_dot(offset, way) / depth));
            if (out > 1)
                continue;
            float inward = (1 - out) * radius;
            bool on_ring = fraction(inward / RING_PIXELS) > 0.62f;
            int tone = on_ring ? TONE_MID : out > 0.45f ? TONE_BRIGHT : TONE_LIGHT;
            carver_put(carver, x, y, cell_of(ROLE_WOUND, tone), surface);
        }
    }
}

void wound_knot(struct carver *carver, const struct segment *segment)
{
    struct random random = plant_random(carver->easel->plant, FOR_BARK, segment->node->id);
    float radius = segment->end_radius;
    float half_width = greater(radius * random_between(&random, 0.35f, 0.5f), 2);
    float half_height = half_width * 1.7f;
    vec3 centre = segment->end;
    centre.x += random_spread(&random, radius * 0.3f);

    int reach = ceil_int(half_height);
    for (int y = floor_int(centre.y) - reach; y <= floor_int(centre.y) + reach; y++) {
        for (int x = floor_int(centre.x) - reach; x <= floor_int(centre.x) + reach; x++) {
            vec3 offset = {((float)x + 0.5f - centre.x) / half_width,
                           (centre.y - (float)y - 0.5f) / half_height, 0};
            float out = vec_length(offset) + KNOT_POINT * fabsf(offset.x * offset.y);
            if (out > 1 || !box_holds(carver->easel->room, x, y) || !*layer_at(carver->layer, x, y))
                continue;
            int lip = vec_dot(offset, carver->easel->sun.way) > -0.3f ? TONE_LIGHT : TONE_MID;
            int hole = offset.y > -0.25f ? TONE_OUTLINE : TONE_DEEP;
            int8_t *cell = layer_at(carver->layer, x, y);
            *cell = cell_of(cell_role(*cell), out > 0.62f ? lip : hole);
        }
    }
}
