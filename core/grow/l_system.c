#include "core/grow/l_system.h"

#include "core/grow/methods.h"
#include "core/grow/skeleton.h"
#include "core/grow/stem.h"
#include "core/grow/turtle.h"

struct pen {
    struct turtle turtle;
    vec3 at;
    int node;
};

static float argument(const struct module *module, float usual)
{
    return module->signature.arity > 0 ? module->values[0] : usual;
}

static void draw_segment(struct plant *plant, struct pen *pen, float length)
{
    const struct l_system *system = &plant->form->growth.l_system;
    pen->at = vec_step(pen->at, pen->turtle.heading, length);
    pen->node = plant_extend(plant, pen->node, pen->at, WOOD_LIMB);

    vec3 pull = {system->tropism.x, system->tropism.y, system->tropism.z};
    turtle_yield(&pen->turtle, pull, system->tropism.ease);
}

/* Any other symbol only steers the rewriting. That includes '!': girth follows the pipe model. */
static void obey(struct plant *plant, void *state, const struct module *module)
{
    struct pen *pen = state;
    char symbol = module->signature.symbol;
    float angle = argument(module, plant->form->growth.l_system.angle) * DEGREE;
    switch (symbol) {
    case 'F':
        draw_segment(plant, pen, argument(module, 1));
        break;
    case 'f':
        pen->at = vec_step(pen->at, pen->turtle.heading, argument(module, 1));
        break;
    case '+':
    case '-':
        turtle_turn_left(&pen->turtle, symbol == '+' ? angle : -angle);
        break;
    case '&':
    case '^':
        turtle_pitch_down(&pen->turtle, symbol == '&' ? angle : -angle);
        break;
    case '\\':
    case '/':
        turtle_roll(&pen->turtle, symbol == '\\' ? angle : -angle);
        break;
    case '|':
        turtle_turn_left(&pen->turtle, 0.5f);
        break;
    case '$':
        turtle_level(&pen->turtle);
        break;
    default:
        break;
    }
}

bool l_system_draw(struct plant *plant, int from, const struct word *word)
{
    struct pen pen = {TURTLE_UPRIGHT, plant->nodes[from].at, from};
    return word_read(word, plant, obey, &pen, sizeof pen);
}

bool grow_l_system(struct plant *plant, const struct envelope *envelope)
{
    int mature = (int)plant->form->growth.l_system.steps;
    int steps = greater_int(mature + skeleton_extra_orders(plant), (mature + 1) / 2);
    int bole = stem_raise_trunk(plant, envelope, plant->form->trunk.fork);
    struct word word;
    return rewrite_axiom(&word, plant, steps) && l_system_draw(plant, bole, &word) &&
           skeleton_clothe(plant, envelope, bole);
}
