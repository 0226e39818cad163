/* The flower builder: leafy stalks, each ending in one flower or a spike of them. */
#include "core/grow/herb.h"
#include "core/grow/methods.h"

/* In pixels. The smaller flowers of a spike slide with their stalk, and do not ride it. */
#define RIDING_RADIUS 4.5f

#define FLORET_RADIUS_LEAST 1.65f /* pixels, at the foot of a spike */

/* One flower of this radius is enough for the spike of a small sprite. */
#define SHOWY_RADIUS 0.1f

/* Between these sizes, stalks and leaves move apart at the ground. A small plant would break up. */
#define GATHERED_SIZE 16
#define SPREAD_SIZE   80

#define FLORETS_KEPT 0.4f /* of a spike, however small the sprite */
#define DENSE_SPIKE  10

/* Of a bushy plant, one flower in so many is in shade. */
#define SHADED_EVERY 3
#define SHADED_TONE  (-0.5f)

/* The heads of one plant take these in turn. None is so far aside that it would look squashed. */
static const struct pose {
    float face; /* shares of the species' */
    float bulk;
    float turn; /* degrees more */
} POSES[] = {{1, 1.05f, 0}, {0.8f, 1, 14}, {1.1f, 0.84f, 0}, {0.72f, 0.95f, 10}, {0.9f, 0.9f, 22}};

static struct organ stalk_of(const struct herb *herb, const struct shoot *shoot)
{
    return (struct organ){
        .kind = ORGAN_STALK,
        .soft = herb->soft,
        .id = shoot->id,
        .at = shoot->foot,
        .bend = shoot->bend,
        .tip = shoot->top,
        .radius = herb->soft->stalks.girth * herb->height,
        .rank = shoot->rank,
    };
}

/* `out` runs from -1, left, to 1, right. */
static struct organ flower_at(const struct herb *herb, const struct shoot *shoot, int index,
                              float out, struct pose pose)
{
    const struct flower *flower = &herb->soft->flower;
    uint32_t id = part_id(shoot->id, -1 - index);
    struct random random = plant_random(herb->plant, FOR_ORNAMENT, id);
    float face = (flower->face * pose.face + random_spread(&random, 5)) * DEGREE;
    float turn =
        flower->turn > 90 ? 180 - (180 - flower->turn) * fabsf(out) : flower->turn * fabsf(out);
    vec3 way = herb_way(sign_of(out) * (turn + pose.turn) * random_between(&random, 0.92f, 1.08f));

    return (struct organ){
        .kind = ORGAN_FLOWER,
        .soft = herb->soft,
        .id = id,
        .facing = {way.x * cosine(face), way.y * cosine(face), sine(face)},
        .radius = herb_length(herb, flower->radius) * pose.bulk,
        .rank = shoot->rank,
        .bed = herb->bed,
    };
}

/* The flowers of shorter stalks stand nearer. */
static void bear_flower(const struct herb *herb, const struct shoot *shoot, struct organ flower,
                        bool rides)
{
    flower.at.z = 1 + 3 * greater(1.2f - shoot->top.y, 0);
    flower.group = rides ? plant_new_group(herb->plant) : 0;
    plant_bear(herb->plant, flower);
}

static void bear_head(const struct herb *herb, const struct shoot *shoot, int index, float neck)
{
    float lot = random_lot(herb->plant->seed, FOR_TOP, shoot->id);
    float out = 2 * (shoot->top.x - herb->foot.x) / herb->width;
    struct pose pose = POSES[(size_t)index % COUNT_OF(POSES)];
    /* A ball of petals looks much the same from any side. */
    pose.face = herb->soft->flower.whorls > 1 ? mix(pose.face, 1, 0.6f) : pose.face;
    struct organ flower =
        flower_at(herb, shoot, 0, shoot->side * lesser(fabsf(out) + lot, 1), pose);
    flower.radius *= 1 - 0.15f * shoot->rank;

    /* The whole plant is lit as a crown is. */
    float up = (shoot->top.y - herb->foot.y) / herb->height;
    flower.tone = lesser(1.1f * (up - 0.65f) - 0.4f * out, 0.15f);
    if (herb->soft->mound.count > 0 && herb->bed == 0 && index % SHADED_EVERY == SHADED_EVERY - 1)
        flower.tone += SHADED_TONE;
    flower.ripeness = 1 - (herb->bed > 0 ? lot : shoot->rank);

    vec3 heading = vec_unit(vec_sub(shoot->top, shoot->bend));
    flower.at = shoot->top;
    flower.bend = vec_step(flower.at, heading, neck / 2);
    flower.tip = vec_step(flower.at, heading, neck);
    bear_flower(herb, shoot, flower, true);
}

static int count_florets(const struct herb *herb, const struct shoot *shoot, struct random *random)
{
    const struct soft *soft = herb->soft;
    float stature = (shoot->top.y - herb->foot.y) / herb->height;
    float plenty = lesser(stature + 0.15f, 1) * random_between(random, 0.85f, 1.2f);
    int least = greater_int((int)(soft->spike.count * FLORETS_KEPT), 3);
    float full = soft->spike.count * plenty;
    int count = herb_count(herb, full, soft->flower.radius < SHOWY_RADIUS ? least : 1);

    /* A spike is full at 64 px, and has no room for more. */
    return lesser_int(count, ceil_int(full));
}

/* A spike opens from the bottom up. Its flowers stand to each side in turn, and a dense one's also
 * in front. */
static void bear_spike(const struct herb *herb, const struct shoot *shoot)
{
    static const float ROUND[] = {1, -1, 0.05f};
    const struct soft *soft = herb->soft;
    struct random random = plant_random(herb->plant, FOR_TOP, shoot->id);
    int count = count_florets(herb, shoot, &random);
    int ranks = count >= DENSE_SPIKE ? 3 : 2;
    float least = plant_pixels(herb->plant, FLORET_RADIUS_LEAST);

    for (int i = 0; i < count; i++) {
        float up = count > 1 ? (float)i / (float)(count - 1) : 0.9f;
        float out = shoot->side * mix(ROUND[i % ranks], 1, soft->spike.sided);
        out *= random_between(&random, 0.75f, 1.1f) *
               (i + 1 < count ? 1 : mix(0.3f, 1, soft->spike.sided));
        struct organ flower = flower_at(herb, shoot, i, out, (struct pose){1, 1, 0});
        bool rides = flower.radius * (float)herb->plant->size >= RIDING_RADIUS;
        flower.radius = greater(flower.radius, least) * (1 - soft->spike.taper * up);
        flower.ripeness = 1 - ((float)i + 0.3f) / (float)count;

        float stand = soft->spike.stand * flower.radius * (1 - soft->spike.taper * square(up));
        float lift = flower.facing.y < 0 ? flower.facing.y * flower.radius * 1.3f : stand * 0.6f;
        flower.at = shoot_point(shoot, mix(1 - soft->spike.length, 1, up));
        flower.bend = vec_add(flower.at, (vec3){out * stand * 0.5f, greater(lift, 0) * 0.8f, 0});
        flower.tip = vec_add(flower.at, (vec3){out * stand, lift, 0});
        bear_flower(herb, shoot, flower, rides);
    }
}

static void bear_leaves(const struct herb *herb, const struct shoot *shoots, int count, bool behind)
{
    if (behind)
        herb_bear_root_leaves(herb, true);
    for (int i = 0; i < count; i++)
        herb_bear_stem_leaves(herb, &shoots[i], behind);
    if (!behind)
        herb_bear_root_leaves(herb, false);
}

void herb_bear_flowering(const struct herb *herb)
{
    const struct soft *soft = herb->soft;
    bool has_spikes = soft->spike.count > 1;
    float radius = herb_length(herb, soft->flower.radius);
    float neck = has_spikes ? 0 : radius * (1 + soft->flower.calyx / 2);

    struct shoot shoots[SHOOTS_MAX];
    int count = herb_place_shoots(shoots, herb, radius);
    for (int i = 0; i < count; i++) {
        float share = greater(1 - neck / screen_distance(shoots[i].foot, shoots[i].top), 0.3f);
        shoots[i].top = shoot_point(&shoots[i], share);
        shoots[i].bend = vec_mix(shoots[i].foot, shoots[i].bend, share);
    }

    /* In a meadow, the grass would hide the leaves. */
    bool is_leafy = herb->bed == 0;
    if (is_leafy)
        bear_leaves(herb, shoots, count, true);
    for (int i = count - 1; i >= 0; i--)
        plant_bear(herb->plant, stalk_of(herb, &shoots[i]));
    if (is_leafy) {
        herb_bear_mound(herb);
        bear_leaves(herb, shoots, count, false);
    }
    for (int i = 0; i < count; i++) {
        if (has_spikes)
            bear_spike(herb, &shoots[i]);
        else
            bear_head(herb, &shoots[i], i, neck);
    }
}

bool grow_flower(struct plant *plant, const struct envelope *envelope)
{
    (void)envelope;
    struct herb herb = herb_alone(plant);
    /* A plant that forks has one foot. */
    herb.footing *=
        herb.soft->stalks.branch > 0
            ? 0
            : herb.soft->stalks.foot * progress((float)plant->size, GATHERED_SIZE, SPREAD_SIZE);
    herb_bear_flowering(&herb);
    return true;
}
