#include "core/paint/bark.h"

#include "core/grow/girth.h"

/* Radii in pixels from which wood has room for each detail. */
#define MARKED_RADIUS  0.95f
#define FLUTED_RADIUS  2.5f
#define BACKLIT_RADIUS 4.0f

/* Under this size, more of the wood is thin. */
#define SMALL_SIZE 40

/* In trunk radii. */
#define FLUTE_HEIGHT 9.0f
#define SCAR_TURN    5.5f /* the length of trunk in which a scar crosses it once */

struct bark bark_of(const struct easel *easel)
{
    const struct plant *plant = easel->plant;
    const struct form *form = plant->form;
    struct random random = plant_random(plant, FOR_BARK, 0);
    struct bark bark = {.sun = easel->sun, .light = form->bark.light, .flutes = form->trunk.flutes};
    bark.pixels = (float)plant->size;
    bark.trunk_radius = girth_of_trunk(form, plant->size) * bark.pixels;
    bark.twist = form->bark.twist * random_sign(&random);

    /* The twig's inks are silver unless the species has its own use for them. */
    bark.dead_role = form->bark.twig_ramp.given ? ROLE_BARK : ROLE_TWIG;
    if (form->bark.twig_ramp.given) {
        float girth = form->bark.twig_girth;
        bark.twig_radius =
            bark.trunk_radius *
            (plant->size < SMALL_SIZE ? greater(girth, lesser(girth * 1.6f, 0.5f)) : girth);
    }

    const struct texture *texture = pattern_texture(form->bark.pattern, plant->size);
    if (texture) {
        const struct posture *tiles = &texture->postures[0];
        bark.tile = &tiles->stamps[random_below(&random, tiles->count)];
        bark.tile_x = random_below(&random, bark.tile->width);
        bark.tile_y = random_below(&random, bark.tile->height);
    }
    return bark;
}

static enum role role_of(const struct bark *bark, const struct node *node, float radius)
{
    if (node->dead)
        return bark->dead_role;
    return radius < bark->twig_radius && node->wood != WOOD_ROOT ? ROLE_TWIG : ROLE_BARK;
}

static int marking(const struct bark *bark, const struct bark_point *point)
{
    if (!bark->tile || point->radius < MARKED_RADIUS)
        return 0;

    /* Markings spread with the flare, and crowd toward the edges as the surface turns away. */
    float round = point->across * (1 + 0.25f * square(point->across));
    float x = round * lesser(point->radius, bark->trunk_radius) + bark->twist * point->along;
    int column = wrap_int(floor_int(x) + bark->tile_x, bark->tile->width);
    int row = wrap_int(bark->tile_y - floor_int(point->along), bark->tile->height);
    int8_t mark = bark->tile->rows[0][row][column];
    return mark == STAMP_CLEAR ? 0 : mark - STAMP_PLAIN;
}

static float light_on(const struct bark *bark, const struct bark_point *point)
{
    float sideways = point->across * point->side_light;
    float lit =
        greater(sideways + sqrtf(greater(1 - square(point->across), 0)) * bark->sun.way.z, 0);
    float tone = 1.45f + lit * (1.56f + 3.1f * lit) + bark->light;

    /* The sky lights the far edge of the shaded side. */
    float from_edge = (1 - fabsf(point->across)) * point->radius;
    if (point->radius >= BACKLIT_RADIUS && sideways < 0 && from_edge < 1.2f + point->radius * 0.12f)
        tone += 1;

    if (bark->flutes > 0 && point->radius >= FLUTED_RADIUS && point->node->wood == WOOD_LIMB) {
        float depth = progress(point->along, bark->trunk_radius * FLUTE_HEIGHT, 0);
        float round = point->across + bark->twist * point->along / bark->trunk_radius;
        float ridge = 1 - 4 * fabsf(fraction(round * bark->flutes / 4 + 0.25f) - 0.5f);
        tone += 2 * depth * ridge;
    }
    return tone;
}

/* How far, in its half widths, a point lies from the middle of a lightning scar. */
static float off_scar(const struct bark *bark, const struct bark_point *point)
{
    float middle = mix(-1, 1, fraction(point->along / (bark->trunk_radius * SCAR_TURN + 4) + 0.3f));
    return fabsf(point->across - middle) * point->radius / greater(point->radius * 0.3f, 0.9f);
}

int8_t bark_cell(const struct bark *bark, const struct bark_point *point)
{
    bool lit = point->across * point->side_light > -0.2f;
    if (point->barkless)
        return cell_of(ROLE_WOUND, lit ? TONE_BRIGHT : TONE_LIGHT);

    float scar = point->node->scarred ? off_scar(bark, point) : INFINITY;
    if (scar < 1)
        return cell_of(ROLE_WOUND, lit ? TONE_BRIGHT : TONE_LIGHT);
    if (scar < 1.7f)
        return cell_of(ROLE_BARK, TONE_OUTLINE);

    /* Markings fray the line between a trunk's two colours. */
    int mark = point->node->dead ? 1 : marking(bark, point);
    float radius = point->node->radius * bark->pixels * (1 - 0.06f * (float)mark);
    int tone = lesser_int((int)light_on(bark, point), TONE_BRIGHT) + mark;
    return cell_of(role_of(bark, point->node, radius), clamp_int(tone, TONE_DEEP, TONE_BRIGHT));
}

int8_t bark_line_cell(const struct bark *bark, const struct node *node, float radius)
{
    if (node->torn || node->scarred)
        return cell_of(ROLE_WOUND, TONE_LIGHT);

    /* Twigs are as dark as the edges of the limbs, but for the tips toward the sun. */
    float sunward = node->at.y - (float)bark->sun.away * node->at.x;
    bool sunlit = node->wood == WOOD_TWIG && node->children < 2 && sunward > 0.75f;
    enum role role = role_of(bark, node, radius);

    /* Twigs with colours of their own show them, unless they are at the back. */
    int tone = TONE_DEEP + sunlit + (role == ROLE_TWIG && node->at.z >= 0);
    return cell_of(role, node->dead ? TONE_MID : tone);
}
