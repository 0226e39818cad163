#include "core/paint/drift.h"

/* From this much snow, every clump and bough has some. */
#define SETTLED_SNOW 0.25f

/* Any more than this spreads, but lies no deeper. */
#define SNOW_HELD 0.62f

/* The lightest snow covers this share of a clump's width; its depth is in half heights. */
#define CAP_WIDTH 0.36f
#define CAP_DEPTH 2.3f /* for each unit of snow */

#define CAP_UNEVENNESS 0.25f /* between clumps */
#define CAP_STRAY      0.7f  /* from the middle, in the width that it leaves bare */
#define CAP_PIXELS     0.45f /* added to its depth, so that the smallest shows */

/* The share of a cap that is in shade at its middle, and how much more at its far side. */
#define CAP_SHADE   0.3f
#define CAP_TURNING 0.4f

/* Its edge hangs in scallops, whose notches take this share of its depth. */
#define SCALLOP_PER_ROOT_SIZE 0.8f
#define SCALLOP_DEPTH         0.4f
#define SPRIG_DEPTH           3.5f /* pixels; a sprig would hide a shallower cap */

#define BLANKET_WIDTH 0.074f /* in plant heights */
#define BLANKET_FACE  0.9f   /* how much broader it is on a bough that points at the viewer */
#define BLANKET_TIP   0.55f  /* the share of its width that is left at the tip */
#define BLANKET_HOLD  0.35f  /* the share of the shoots that hold the lightest snow */
#define BLANKET_LIFT  0.4f   /* pixels */

#define TONGUE_LENGTH 1.1f /* in fronds, under the deepest snow */
#define TONGUE_PIXELS 4.0f /* a shorter frond holds none */

/* Where the light on the crown is less than this, a blanket is pale blue. */
#define SHADED_LIGHT (-0.35f)

bool drift_lies_on(const struct plant *plant, const struct organ *organ)
{
    return plant->look.snow > 0 && !organ->behind && organ->leaves >= SOLID_LEAVES &&
           plant->look.snow > SETTLED_SNOW * random_lot(plant->seed, FOR_SNOW, organ->id);
}

/* One column of a cap, in pixels. */
struct column {
    int x;
    int top;
    int bottom;
    float shade; /* the share of it, from below, that is turned from the sun */
};

static enum tone tone_in(struct column column, int y)
{
    int depth = column.bottom - column.top;
    if (y == column.bottom - 1 && depth > 2)
        return TONE_MID;
    return y < column.bottom - round_int((float)depth * column.shade) ? TONE_BRIGHT : TONE_LIGHT;
}

/* Snow weighs down the leaves that would stand above it. */
static void lay_column(const struct brush *brush, struct column column)
{
    for (int y = column.top - brush->texture->height / 2; y < column.bottom; y++) {
        if (!box_holds(brush->room, column.x, y))
            continue;
        int8_t *cell = layer_at(brush->layer, column.x, y);
        if (y >= column.top)
            *cell = cell_of(ROLE_SNOW, tone_in(column, y));
        else if (cell_role(*cell) != ROLE_SNOW)
            *cell = CELL_EMPTY;
    }
}

/* The height of a half circle of radius 1. */
static float arch(float across)
{
    return sqrtf(greater(1 - square(across), 0));
}

static void poke_sprig(struct brush *brush, const struct organ *clump, vec3 at, float tone)
{
    struct leaf sprig = {.at = at, .way = VEC_UP, .tone = greater(tone, TONE_MID)};
    brush_leaf(brush, clump, &sprig);
}

void drift_cap(struct brush *brush, const struct organ *clump, const struct lobe *whole)
{
    const struct easel *easel = brush->easel;
    float snow = easel->plant->look.snow;
    float cover = (CAP_WIDTH + snow) * (1 + random_spread(&brush->random, CAP_UNEVENNESS));
    float reach = whole->half_width * lesser(cover, 1);
    float slack = CAP_STRAY * (whole->half_width - reach);
    float middle = whole->centre.x + random_spread(&brush->random, slack);
    float deepest = whole->half_height * lesser(snow, SNOW_HELD) * CAP_DEPTH;
    deepest *= 1 + random_spread(&brush->random, CAP_UNEVENNESS);
    float scallop = SCALLOP_PER_ROOT_SIZE * sqrtf(easel->scale);
    float phase = random_unit(&brush->random);

    int end = round_int(middle + reach);
    for (int x = round_int(middle - reach); x < end; x++) {
        float offset = (float)x + 0.5f - whole->centre.x;
        float across = ((float)x + 0.5f - middle) / greater(reach, 1);
        float rise = whole->half_height * arch(offset / greater(whole->half_width, 1));
        float top = whole->centre.y - rise - clump->slope * offset;
        float place = fraction(offset / scallop + phase);
        float notch = square(2 * place - 1);
        float depth = deepest * arch(across) * (1 - SCALLOP_DEPTH * notch) + CAP_PIXELS;
        float shade = CAP_SHADE + CAP_TURNING * (float)easel->sun.away * across;
        lay_column(brush, (struct column){x, round_int(top), round_int(top + depth), shade});

        /* Sprigs break through at the notches, so that the cap has no ruled edge. */
        bool is_notch = place * scallop < 1;
        if (is_notch && depth >= SPRIG_DEPTH && random_chance(&brush->random, 1 - snow))
            poke_sprig(brush, clump, (vec3){(float)x, top + depth, 0}, whole->tone);
    }
    brush_flush(brush);
}

/* Snow bridges the fine shoots: it runs along the spine, and in tongues down the fronds. */
static void lay_coat(const struct brush *brush, const struct spray *spray, float lift,
                     enum tone tone)
{
    float snow = brush->easel->plant->look.snow;
    float width = brush->easel->scale * BLANKET_WIDTH * sqrtf(lesser(snow, SNOW_HELD));
    for (int i = 0; i < spray->count; i++) {
        const struct shoot *shoot = &spray->shoots[i];
        if (shoot->lot > BLANKET_HOLD + snow)
            continue;

        struct stroke stroke = shoot->stroke;
        if (shoot->kind == SHOOT_FROND && stroke.length >= TONGUE_PIXELS)
            stroke.length *= lesser(TONGUE_LENGTH * snow, 1);
        else if (shoot->kind != SHOOT_SPINE)
            continue;

        float breadth = 1 + BLANKET_FACE * square(greater(stroke.way.y, 0));
        stroke.width = greater(width * breadth * mix(1, BLANKET_TIP, square(shoot->share)), 1);
        stroke.start.y -= lift;
        stroke.needles = 0;
        stroke_draw(brush, &stroke, cell_of(ROLE_SNOW, tone));
    }
}

void drift_blanket(const struct brush *brush, const struct organ *bough, const struct spray *spray)
{
    bool is_lit = crown_light(brush->easel, bough->tip) > SHADED_LIGHT;
    lay_coat(brush, spray, BLANKET_LIFT, TONE_MID);
    lay_coat(brush, spray, BLANKET_LIFT + 1, is_lit ? TONE_BRIGHT : TONE_LIGHT);
}
