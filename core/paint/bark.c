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

/* The darkest cell of the role that wood of each radius has. */
static int_quad roles_of(const struct bark *bark, const struct node *node, quad radius)
{
    if (node->dead)
        return int_quad_all(cell_of(bark->dead_role, 0));
    int_quad is_twig = radius < (node->wood == WOOD_ROOT ? 0 : bark->twig_radius);
    return int_quad_pick(is_twig, int_quad_all(cell_of(ROLE_TWIG, 0)),
                         int_quad_all(cell_of(ROLE_BARK, 0)));
}

/* In tones. */
static quad marking(const struct bark *bark, const struct bark_points *points)
{
    if (points->node->dead || !bark->tile)
        return quad_all(points->node->dead);

    /* Markings spread with the flare, and crowd toward the edges as the surface turns away. */
    quad round = points->across * (1 + 0.25f * quad_square(points->across));
    quad x = round * quad_lesser(points->radius, bark->trunk_radius) + bark->twist * points->along;
    int_quad column = quad_wrap(quad_floor(x) + (float)bark->tile_x, bark->tile->width);
    int_quad row = quad_wrap((float)bark->tile_y - quad_floor(points->along), bark->tile->height);

    int8_t(*rows)[STAMP_WIDTH_MAX] = bark->tile->rows[0];
    int_quad mark = {rows[row[0]][column[0]], rows[row[1]][column[1]], rows[row[2]][column[2]],
                     rows[row[3]][column[3]]};
    int_quad shows = (mark != STAMP_CLEAR) & (points->radius >= MARKED_RADIUS);
    return quad_of(shows & (mark - STAMP_PLAIN));
}

/* In tones. */
static quad fluting(const struct bark *bark, const struct bark_points *points)
{
    float height = bark->trunk_radius * FLUTE_HEIGHT;
    quad depth = quad_clamp((height - points->along) / height, 0, 1);
    quad round = points->across + bark->twist * points->along / bark->trunk_radius;
    quad ridge = 1 - 4 * quad_abs(quad_fraction(round * bark->flutes / 4 + 0.25f) - 0.5f);
    return quad_where(points->radius >= FLUTED_RADIUS, 2 * depth * ridge);
}

static quad light_on(const struct bark *bark, const struct bark_points *points)
{
    quad sideways = points->across * points->side_light;
    quad lit =
        quad_greater(sideways + quad_root(1 - quad_square(points->across)) * bark->sun.way.z, 0);
    quad tone = 1.45f + lit * (1.56f + 3.1f * lit) + bark->light;

    /* The sky lights the far edge of the shaded side. */
    quad from_edge = (1 - quad_abs(points->across)) * points->radius;
    int_quad is_backlit = (points->radius >= BACKLIT_RADIUS) & (sideways < 0) &
                          (from_edge < 1.2f + points->radius * 0.12f);
    tone += quad_where(is_backlit, quad_all(1));

    if (bark->flutes > 0 && points->node->wood == WOOD_LIMB)
        tone += fluting(bark, points);
    return tone;
}

static int_quad bare_wood(const struct bark_points *points)
{
    return int_quad_pick(points->across * points->side_light > -0.2f,
                         int_quad_all(cell_of(ROLE_WOUND, TONE_BRIGHT)),
                         int_quad_all(cell_of(ROLE_WOUND, TONE_LIGHT)));
}

/* Lightning leaves a band of bare wood between dark lips. */
static int_quad scarred(const struct bark *bark, const struct bark_points *points, int_quad cells)
{
    quad turns = points->along / (bark->trunk_radius * SCAR_TURN + 4) + 0.3f;
    quad middle = 2 * quad_fraction(turns) - 1;
    quad half_width = quad_greater(points->radius * 0.3f, 0.9f);
    quad off = quad_abs(points->across - middle) * points->radius / half_width;

    cells = int_quad_pick(off < 1.7f, int_quad_all(cell_of(ROLE_BARK, TONE_OUTLINE)), cells);
    return int_quad_pick(off < 1, bare_wood(points), cells);
}

int_quad bark_cells(const struct bark *bark, const struct bark_points *points)
{
    if (points->barkless)
        return bare_wood(points);

    /* Markings fray the line between a trunk's two colours. */
    quad mark = marking(bark, points);
    quad radius = points->node->radius * bark->pixels * (1 - 0.06f * mark);
    quad tone = quad_of(quad_truncate(quad_lesser(light_on(bark, points), TONE_BRIGHT))) + mark;
    int_quad cells = roles_of(bark, points->node, radius) |
                     quad_truncate(quad_clamp(tone, TONE_DEEP, TONE_BRIGHT));
    return points->node->scarred ? scarred(bark, points, cells) : cells;
}

int8_t bark_line_cell(const struct bark *bark, const struct node *node, float radius)
{
    if (node->torn || node->scarred)
        return cell_of(ROLE_WOUND, TONE_LIGHT);

    /* Twigs are as dark as the edges of the limbs, but for tips and roots toward the sun. */
    float sunward = node->at.y - (float)bark->sun.away * node->at.x;
    bool sunlit = node->wood == WOOD_TWIG && node->children < 2 && sunward > 0.75f;
    sunlit |= node->wood == WOOD_ROOT && (float)bark->sun.away * node->at.x < 0;
    enum role role = cell_role((int8_t)roles_of(bark, node, quad_all(radius))[0]);

    /* Twigs with colours of their own show them, unless they are at the back. */
    int tone = TONE_DEEP + sunlit + (role == ROLE_TWIG && node->at.z >= 0);

    /* A small crown is little but lines, which in that ink would vanish on a dark ground. */
    if (bark->pixels < SMALL_SIZE)
        tone = greater_int(tone, TONE_SHADE);
    return cell_of(role, node->dead ? TONE_MID : tone);
}
