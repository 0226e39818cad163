/* A mass is an oval of small leaves on a woodless plant, lit as a ball. */
#include "core/paint/organs.h"
#include "core/paint/stencil.h"

#define BASE_TONE 3.0f
#define CONTRAST  2.1f

/* In tones. */
#define GROUND_DARKNESS 1.2f
#define DAPPLE          0.25f

static int8_t ink_of(const struct organ *mass, float tone)
{
    return cell_of(organ_role(mass), clamp_int(round_int(tone), TONE_DEEP, TONE_BRIGHT));
}

/* On Vogel's spiral, pointing outward. In shade there is less light to model it. */
static void dab_leaves(struct brush *brush, const struct organ *mass, vec3 centre, vec3 radii)
{
    const struct easel *easel = brush->easel;
    float tone = BASE_TONE + mass->tone;
    float contrast = CONTRAST * clamp(tone / BASE_TONE, 0, 1);
    int count = ceil_int(PI * radii.x * radii.y / square(brush->texture->pitch));
    vec3 way = vec_tilted(random_unit(&brush->random));
    vec3 step = {cosine(GOLDEN_ANGLE), sine(GOLDEN_ANGLE), 0};

    for (int i = 0; i < count; i++, way = vec_turn(way, step)) {
        vec3 normal = vec_scale(way, sqrtf(((float)i + 0.5f) / (float)count));
        float lit = contrast * vec_dot(normal, easel->sun.way);
        lit += random_spread(&brush->random, DAPPLE);
        vec3 at = {centre.x + normal.x * radii.x, centre.y - normal.y * radii.y, 0};
        brush_dab(brush, at, way, ink_of(mass, tone + lit));
    }
    brush_flush(brush);
}

void paint_mass(struct brush *brush, const struct organ *mass)
{
    const struct easel *easel = brush->easel;
    const struct pattern *pattern = easel->plant->look.pattern;
    float size = (float)easel->plant->size * easel->plant->form->foliage.scale;
    const struct texture *leaf = pattern_texture(pattern, round_int(size));
    brush->texture = leaf ? leaf : pattern->textures;

    float inset = brush->texture->pitch / 4;
    vec3 centre = easel_place(easel, mass->at);
    vec3 radii = {greater(mass->radius * easel->scale - inset, 1),
                  greater(mass->rise / 2 * easel->scale - inset, 1), 0};
    int span = greater_int(brush->texture->width, brush->texture->height);

    struct stencil stencil =
        stencil_open(brush, &centre, 1, greater(radii.x, radii.y) + (float)span / 2 + 1);
    brush_oval(brush, centre, radii.x, radii.y, 0,
               ink_of(mass, BASE_TONE + mass->tone - GROUND_DARKNESS));
    dab_leaves(brush, mass, centre, radii);
    stencil_press(brush, stencil, EDGE_LEAFY);
}
