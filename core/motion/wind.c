#include "core/motion/wind.h"

#include "core/base/quads.h"

/* The ripple that crosses a crown: its length in plant heights, and its slant down the crown. */
#define WAVELENGTH   1.1f
#define RIPPLE_SLANT 0.25f

/* In plant heights: how far from its base each swings fully. */
#define LEAF_REACH   0.34f
#define STRAND_REACH 0.35f

/* In cycles: how far the tip of each runs behind its base. */
#define LEAF_LAG   0.15f
#define STRAND_LAG 0.25f

/* How far each swings back past its rest, as a share of its swing downwind. */
#define STEM_RECOIL   0.3f
#define STRAND_RECOIL 0.4f

/* The share of its frame's height at which a creeping plant sways fully. */
#define CREEPER_SHARE 0.75f

/* The phases at which a gust arrives, is at its height, lets go and has died away. */
#define GUST_ARRIVES 0.08f
#define GUST_PEAKS   0.26f
#define GUST_LETS_GO 0.42f
#define GUST_ENDS    0.84f

#define GUST_SPRING   0.24f /* the period of the swing back, as a share of the loop */
#define GUST_CROSSING 0.05f /* the time in which it crosses one wavelength */
#define GUST_FLUTTERS 5     /* in a loop */
#define GUST_LEAN     0.7f  /* the share of a part's movement that is leaning, not flutter */

static const struct {
    float strength;
    int duration_ms;
} WINDS[COPPICE_WIND_COUNT] = {
    [COPPICE_WIND_STILL] = {0, 1600},
    [COPPICE_WIND_BREEZE] = {0.55f, 1600},
    [COPPICE_WIND_STRONG] = {1, 1200},
    [COPPICE_WIND_GUST] = {1, 4800},
};

int coppice_wind_duration_ms(coppice_wind wind)
{
    return WINDS[wind].duration_ms;
}

coppice_springs wind_springs(const struct plant *plant, coppice_canvas canvas)
{
    const struct form *form = plant->form;
    bool bare = plant->organ_count == 0 || organ_is_ornament(&plant->organs[0]);
    coppice_springs springs = wind_form_springs(form, plant->size, bare);
    if (plant_is_fallen(plant) || plant->weathered == 1)
        springs.bend = 0;
    float stiff_height = form->wind.bend > 0 ? 0 : form->trunk.fork;
    springs.still_row = canvas.anchor_y - round_int(stiff_height * springs.size);
    int height = round_int(springs.size * (bare ? plant->stature : 1));
    int under_outline = canvas.anchor_y - height + 2;
    springs.top_row = lesser_int(under_outline, springs.still_row - 1);
    if (form->soft.stance == STANCE_HANGING)
        springs.top_row = canvas.anchor_y + plant->size;
    else if (form->soft.stance == STANCE_CREEPING)
        springs.top_row =
            canvas.anchor_y - ceil_int(plant->extent.top * springs.size * CREEPER_SHARE);
    springs.timing = random_lot(plant->seed, FOR_WIND, 0);
    return springs;
}

struct gust wind_gust(const coppice_springs *springs, coppice_pose pose)
{
    struct gust gust = {
        .springs = springs,
        .strength = pose.phase == COPPICE_PHASE_REST ? 0 : WINDS[pose.wind].strength,
        .way = pose.from_right ? -1 : 1,
        .is_passing = pose.wind == COPPICE_WIND_GUST,
        .phase = (float)pose.phase / COPPICE_PHASE_STEPS,
    };
    gust.time = gust.phase * (gust.is_passing ? GUST_FLUTTERS : 1) + springs->timing;
    return gust;
}

/* From 0 to 1 and back, once in a turn. */
static float push(float turns)
{
    return (1 - cosine(turns)) / 2;
}

/* How lively the air is, from 0 to 1. */
static float stir(const struct gust *gust, float phase)
{
    if (!gust->is_passing)
        return 1;
    return push(progress(phase, GUST_ARRIVES, GUST_PEAKS) / 2) *
           progress(phase, GUST_ENDS, GUST_LETS_GO);
}

/* As a gust passes, a part leans and swings back as well as fluttering by `pushed`. */
static float carried_by_gust(const struct gust *gust, float lag, float pushed)
{
    float phase = gust->phase - GUST_CROSSING * clamp(lag, -1, 1);
    float lean = cosine(greater(phase - GUST_LETS_GO, 0) / GUST_SPRING);
    return stir(gust, phase) * mix(pushed, lean, GUST_LEAN);
}

/*
 * How far downwind a part is, from -1 to 1, when it runs `lag` cycles behind the wind. In a steady
 * wind it swings back as far as `least`.
 */
static inline float carried(const struct gust *gust, float lag, float least)
{
    float pushed = push(gust->time - lag);
    return gust->is_passing ? carried_by_gust(gust, lag, pushed) : mix(least, 1, pushed);
}

/* Likewise for four parts that swing back no further than their rest. */
static quad carried_together(const struct gust *gust, quad lags)
{
    quad pushed;
    for (int i = 0; i < QUAD_COUNT; i++)
        pushed[i] = push(gust->time - lags[i]);
    for (int i = 0; gust->is_passing && i < QUAD_COUNT; i++)
        pushed[i] = carried_by_gust(gust, lags[i], pushed[i]);
    return pushed;
}

/* Less than this rounds to no pixels, wherever the wind has carried a part. Most rows are so. */
static bool is_negligible(float reach)
{
    return reach < 0.49f;
}

int wind_stem_shift(const struct gust *gust, int row)
{
    const coppice_springs *springs = gust->springs;
    float bend = springs->bend * gust->strength;
    if (bend == 0)
        return 0;

    /* The top lags behind, and swings back a little past upright. */
    float height = progress((float)row, (float)springs->still_row, (float)springs->top_row);
    if (is_negligible(bend * square(height)))
        return 0;
    return gust->way *
           round_int(bend * carried(gust, springs->lag * height, -STEM_RECOIL) * square(height));
}

/* How many cycles behind the wind a layer runs. */
static float ripple(const struct gust *gust, const struct layer *layer)
{
    float along = (float)(gust->way * layer->pivot_x) + RIPPLE_SLANT * (float)layer->pivot_y;
    return along / (WAVELENGTH * gust->springs->size);
}

struct sway wind_layer_shift(const struct gust *gust, const struct layer *layer)
{
    if (layer->motion == MOTION_BEND || layer->motion == MOTION_FIXED || gust->strength == 0)
        return (struct sway){0, 0};

    float lag = ripple(gust, layer);
    float flutter = gust->springs->flutter * gust->strength * layer->weight;
    return (struct sway){
        .across = wind_stem_shift(gust, layer->pivot_y) +
                  gust->way * round_int(flutter * carried(gust, lag, 0)),
        .up = round_int(flutter * LIFT_SHARE * stir(gust, gust->phase) *
                        greater(sine(gust->time - lag), 0)),
    };
}

/* Each leaf keeps its own time, and its tip lags behind its base, from which `first` counts. */
static void swing_leaf(const struct gust *gust, const struct layer *layer, int first, int count,
                       int *restrict out)
{
    const coppice_springs *springs = gust->springs;
    float own_time = (float)(layer->box.left + layer->box.top + layer->box.bottom);
    float own_lag = fraction(own_time / (WAVELENGTH * springs->size));
    for (int i = 0; i < count; i += QUAD_COUNT) {
        quad distance = quad_abs(quad_of(int_quad_from(first + i)));
        quad far = quad_progress(distance, 0, LEAF_REACH * springs->size);
        quad reach = springs->wave * gust->strength * quad_square(far);
        int_quad swings =
            quad_floor_int(reach * carried_together(gust, own_lag + LEAF_LAG * far) + 0.5f);
        for (int lane = 0; lane < lesser_int(count - i, QUAD_COUNT); lane++)
            out[i + lane] = swings[lane];
    }
}

void wind_column_dips(const struct gust *gust, const struct layer *layer, int first, int count,
                      int *restrict out)
{
    swing_leaf(gust, layer, first - layer->pivot_x, count, out);
    for (int i = 0; i < count; i++)
        out[i] = greater_int(out[i], 0);
}

static int strand_swing(const struct gust *gust, const struct layer *layer, int row)
{
    float hanging = progress((float)(row - layer->pivot_y), 0, STRAND_REACH * gust->springs->size);
    float swing = carried(gust, ripple(gust, layer) + STRAND_LAG * hanging, -STRAND_RECOIL);
    return round_int(gust->springs->swing * gust->strength * hanging * swing);
}

void wind_row_shifts(const struct gust *gust, const struct layer *layer, int first, int count,
                     int *restrict out)
{
    struct gust delayed = *gust;
    delayed.time -= layer->delay;
    switch (gust->strength > 0 ? layer->motion : MOTION_FIXED) {
    case MOTION_BEND:
        for (int i = 0; i < count; i++)
            out[i] = wind_stem_shift(&delayed, first + i);
        break;
    case MOTION_WAVE:
        swing_leaf(gust, layer, first - layer->pivot_y, count, out);
        for (int i = 0; i < count; i++)
            out[i] *= gust->way;
        break;
    case MOTION_SWING:
        for (int i = 0; i < count; i++)
            out[i] = gust->way * strand_swing(gust, layer, first + i);
        break;
    default:
        memset(out, 0, (size_t)count * sizeof *out);
    }
}
