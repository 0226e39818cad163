#include "core/grow/transport.h"

#include "core/grow/methods.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"

#define EULER 2.7182818f

/* What each order of age adds to the seasons of growth. */
#define SEASONS_PER_ORDER 0.16f

/* Forks open mostly across the screen, where they can be seen. */
#define DEPTH_NOISE 0.25f

/* The first shoot stands on the bole, so it need not be long. */
#define FIRST_SHOOT 0.15f

static vec3 tip_of(const struct shoot *shoot)
{
    return vec_step(shoot->start, shoot->heading, shoot->length);
}

static struct shoot sprout(const struct transport *rules, struct shoot shoot)
{
    shoot.extension = power(shoot.feed, 1.0f / 3);
    shoot.ripe = rules->split_size * power(EULER, -rules->split_decay * (float)shoot.depth);
    return shoot;
}

/* The way out of the shade of the other tips, of which the nearest count most. */
static vec3 toward_light(const struct shoot *shoots, int count, vec3 from)
{
    vec3 away = {0, 0, 0};
    for (int i = 0; i < count; i++) {
        if (shoots[i].has_forked)
            continue;
        vec3 offset = vec_sub(from, tip_of(&shoots[i]));
        away = vec_step(away, offset, 1 / square(vec_dot(offset, offset) + 1));
    }
    return vec_unit(away);
}

/* Adds two shoots at `count`. The better fed stays the straighter, and the other swings out. */
static void fork_shoot(struct shoot *shoots, int count, int parent, const struct plant *plant)
{
    const struct transport *rules = &plant->form->growth.transport;
    struct shoot *from = &shoots[parent];
    struct random random = plant_random(plant, FOR_LIMB, from->id);
    from->has_forked = true;

    vec3 light = toward_light(shoots, count, tip_of(from));
    vec3 aside = vec_across(from->heading);
    float noise = random_spread(&random, 1);
    aside = vec_scale(aside, sign_of(mix(noise, vec_dot(light, aside), rules->directedness)));
    aside.z = random_spread(&random, DEPTH_NOISE);

    for (int weaker = 0; weaker < 2; weaker++) {
        float share = weaker ? 1 - rules->ratio : rules->ratio;
        float swing = rules->spread * (weaker ? 1 : -1) * random_between(&random, 0.8f, 1.2f);
        vec3 heading = vec_mix(vec_scale(aside, swing), from->heading, share);
        heading = vec_step(vec_unit(heading), light, rules->directedness * 0.3f);
        struct shoot shoot = {
            .start = tip_of(from),
            .heading = vec_unit(vec_step(heading, VEC_UP, rules->tropism)),
            .feed = from->feed * share,
            .id = 2 * from->id + (uint32_t)weaker,
            .depth = from->depth + 1,
            .parent = parent,
        };
        shoots[count + weaker] = sprout(rules, shoot);
    }
}

int transport_feed(struct shoot out[SHOOTS_MAX], const struct plant *plant, int seasons)
{
    const struct transport *rules = &plant->form->growth.transport;
    out[0] =
        sprout(rules, (struct shoot){.heading = VEC_UP, .feed = 1, .id = 1, .parent = NO_NODE});
    out[0].ripe *= FIRST_SHOOT;

    int count = 1;
    for (int season = 0; season < seasons; season++) {
        for (int i = 0, standing = count; i < standing; i++) {
            if (out[i].has_forked)
                continue;
            out[i].length += out[i].extension;
            if (out[i].length > out[i].ripe && count + 2 <= SHOOTS_MAX) {
                fork_shoot(out, count, i, plant);
                count += 2;
            }
        }
    }
    return count;
}

bool grow_transport(struct plant *plant, const struct envelope *envelope)
{
    const struct form *form = plant->form;
    struct shoot *shoots = arena_take(plant->arena, SHOOTS_MAX, sizeof *shoots);
    if (!shoots)
        return false;
    float lifetime = 1 + SEASONS_PER_ORDER * (float)skeleton_extra_orders(plant);
    int count = transport_feed(shoots, plant, ceil_int(form->growth.transport.seasons * lifetime));

    float extent = 0;
    for (int i = 0; i < count; i++)
        extent = greater(extent, vec_length(tip_of(&shoots[i])));

    int bole = stem_raise_trunk(plant, envelope, form->trunk.fork);
    struct stem_style style = {WOOD_LIMB, LIMB_STEP, form->limbs.rise, form->limbs.gnarl};
    float scale = (1 - form->trunk.fork) / extent;
    int ends[SHOOTS_MAX];
    for (int i = 0; i < count; i++) {
        vec3 end = vec_step(plant->nodes[bole].at, tip_of(&shoots[i]), scale);
        ends[i] = stem_grow(plant, i == 0 ? bole : ends[shoots[i].parent], end, &style);
    }
    return skeleton_clothe(plant, envelope, bole);
}
