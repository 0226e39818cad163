/* A mass is an oval of small leaves on a woodless plant, lit as a ball. */
#include "core/paint/mass.h"

#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE 3.0f
#define CONTRAST  2.1f

/* In tones. */
#define GROUND_DARKNESS 1.2f
#define DAPPLE          0.25f

/* A mass whose radius is over this many of its leaves' pitches is a ring of lobes round one more.
 */
#define LOBED_PITCHES 3.2f
#define PITCH_LEAST   3.0f /* pixels, for that purpose */
#define RING_LOBES    7

/* In its radii: the depth of a full fall, which differs from mass to mass, and a cap's reach. */
#define SNOW_LEAST 0.7f
#define SNOW_MOST  2.0f
#define SNOW_REACH 0.6f

#define SNOW_LUMPS_MAX 4
#define SHELTERED_TONE (-1.0f) /* a darker mass lies under others, and holds no snow */

/* In the mass's radii. */
#define LOBE_RADIUS 0.46f
#define LOBE_REACH  0.6f

/* In pixels. */
struct lobe {
    vec3 centre;
    vec3 radii;
    float tone;
    float contrast;
    float snowline; /* in its radii, above its centre */
    enum role role;
};

static int8_t ink_of(const struct lobe *lobe, float lift, int darkest)
{
    return cell_of(lobe->role, clamp_int(round_int(lobe->tone + lift), darkest, TONE_BRIGHT));
}

/* `out` is a point of the unit disc, with y up. */
static vec3 lobe_point(const struct lobe *lobe, vec3 out)
{
    return (vec3){lobe->centre.x + out.x * lobe->radii.x, lobe->centre.y - out.y * lobe->radii.y,
                  0};
}

/* Twice as wide as it is deep, and in shade underneath. */
static void lay_lump(struct brush *brush, vec3 at, float half_height)
{
    brush_oval(brush, at, 2 * half_height, half_height, 0, cell_of(ROLE_SNOW, TONE_LIGHT));
    at.y -= 0.6f;
    brush_oval(brush, at, 1.6f * half_height, half_height, 0, cell_of(ROLE_SNOW, TONE_BRIGHT));
}

/* Lumps lie along its upper edge. */
static void cap_with_snow(struct brush *brush, const struct lobe *lobe)
{
    float depth = (1 - lobe->snowline) / 2;
    int count = clamp_int(round_int(lobe->radii.x * depth), 1, SNOW_LUMPS_MAX);
    for (int i = 0; i < count; i++) {
        float across = random_spread(&brush->random, SNOW_REACH);
        float bulk = depth * random_between(&brush->random, 0.6f, 1.1f);
        float half_height = greater(lobe->radii.y * bulk, 1);
        vec3 at = lobe_point(lobe, (vec3){across, 1 - bulk / 2 - square(across) / 2, 0});
        lay_lump(brush, at, half_height);
    }
}

/* Leaves lie on Vogel's spiral over a dark ground, and point outward. */
static void paint_lobe(struct brush *brush, struct lobe lobe)
{
    float pitch = brush->texture->pitch;
    lobe.radii.x = greater(lobe.radii.x - pitch / 4, 1);
    lobe.radii.y = greater(lobe.radii.y - pitch / 4, 1);
    brush_oval(brush, lobe.centre, lobe.radii.x, lobe.radii.y, 0,
               ink_of(&lobe, -GROUND_DARKNESS, TONE_DEEP));

    int count = ceil_int(PI * lobe.radii.x * lobe.radii.y / square(pitch));
    vec3 way = vec_tilted(random_unit(&brush->random));
    vec3 step = {cosine(GOLDEN_ANGLE), sine(GOLDEN_ANGLE), 0};
    for (int i = 0; i < count; i++, way = vec_turn(way, step)) {
        vec3 out = vec_scale(way, sqrtf(((float)i + 0.5f) / (float)count));
        float lit = lobe.contrast * vec_dot(out, brush->easel->sun.way);
        lit += random_spread(&brush->random, DAPPLE);
        brush_dab(brush, lobe_point(&lobe, out), way, ink_of(&lobe, lit, TONE_SHADE));
    }
    brush_flush(brush);
    if (lobe.snowline < 1)
        cap_with_snow(brush, &lobe);
}

static void paint_lobes(struct brush *brush, const struct lobe *whole)
{
    float first = random_unit(&brush->random);
    for (int i = 0; i <= RING_LOBES; i++) {
        vec3 out =
            vec_scale(vec_tilted(first + (float)i / RING_LOBES), i < RING_LOBES ? LOBE_REACH : 0);
        struct lobe lobe = *whole;
        lobe.centre = lobe_point(whole, out);
        lobe.radii =
            vec_scale(whole->radii, LOBE_RADIUS * random_between(&brush->random, 0.8f, 1.1f));
        lobe.tone += whole->contrast * vec_dot(out, brush->easel->sun.way);
        lobe.contrast *= 0.7f;
        paint_lobe(brush, lobe);
    }
}

float mass_snowline(const struct plant *plant, const struct organ *organ)
{
    float depth =
        plant->look.snow * mix(SNOW_LEAST, SNOW_MOST, random_lot(plant->seed, FOR_SNOW, organ->id));
    return depth > 0 && organ->tone > SHELTERED_TONE ? 1 - depth : INFINITY;
}

void paint_mass(struct brush *brush, const struct organ *mass)
{
    const struct easel *easel = brush->easel;
    const struct pattern *pattern = easel->plant->look.pattern;
    float size = (float)easel->plant->size * easel->plant->form->foliage.scale;
    const struct texture *leaf = pattern_texture(pattern, round_int(size));
    if (!leaf)
        leaf = pattern->textures;
    brush->texture = leaf;

    struct lobe whole = {
        .centre = easel_place(easel, mass->at),
        .radii = {mass->radius * easel->scale, mass->rise / 2 * easel->scale, 0},
        .tone = BASE_TONE + mass->tone,
        /* In shade there is less light to model it. */
        .contrast = CONTRAST * clamp(1 + mass->tone / BASE_TONE, 0, 1),
        .snowline = mass_snowline(easel->plant, mass),
        .role = organ_role(mass),
    };
    float reach = greater(whole.radii.x, whole.radii.y) * (LOBE_REACH + LOBE_RADIUS);
    float overhang = (float)greater_int(leaf->width, leaf->height) / 2 + 1;
    struct stencil stencil = stencil_open(brush, &whole.centre, 1, reach + overhang);
    if (lesser(whole.radii.x, whole.radii.y) > LOBED_PITCHES * greater(leaf->pitch, PITCH_LEAST))
        paint_lobes(brush, &whole);
    else
        paint_lobe(brush, whole);
    stencil_press(brush, stencil, EDGE_LEAFY);
}
