#include "core/style/normals.h"

#include "core/base/quads.h"
#include "core/style/solids.h"

/* How far paint may lie from its solid: some pixels, and a share of the plant's size. */
#define OVERHANG       3
#define OVERHANG_SHARE 0.06f

/* Cells up to this one have no ink, here as in a painting in colour. */
#define CELL_BEFORE_INKS 1

/* The directions that have inks lie in rings about the viewer. Each has one straight up. */
static const struct {
    float degrees;
    int count;
} RINGS[] = {{0, 1}, {22, 6}, {43, 12}, {64, 12}};

/* With y running up, as it does in the map. */
struct compass {
    vec3 ways[COPPICE_INKS_MAX + 1];
    int count;

    /* The rings are symmetric, so a search needs only the ways that face up and to the right. */
    struct bearing {
        vec3 way;
        int inks[2][2]; /* of its mirror images: [faces down][faces left] */
    } bearings[COPPICE_INKS_MAX];
    int bearing_count;
};

/* The `step`th way of a ring of `count`, whose inks start at `first`. */
static struct bearing bearing_of(vec3 way, int first, int step, int count)
{
    int below = count / 2 - step;
    return (struct bearing){way,
                            {{first + step, first + (count - step) % count},
                             {first + below, first + (count - below) % count}}};
}

static struct compass compass_make(void)
{
    struct compass compass = {.count = NORMALS_FLAT_INK};
    for (size_t ring = 0; ring < COUNT_OF(RINGS); ring++) {
        float tilt = RINGS[ring].degrees * DEGREE;
        int first = compass.count;
        int count = RINGS[ring].count;
        for (int i = 0; i < count; i++) {
            float turn = (float)i / (float)count;
            vec3 way = {sine(tilt) * sine(turn), sine(tilt) * cosine(turn), cosine(tilt)};
            compass.ways[compass.count++] = way;
            if (i <= count / 4)
                compass.bearings[compass.bearing_count++] = bearing_of(way, first, i, count);
        }
    }
    return compass;
}

static int_quad nearest_bearings(const struct compass *compass, quad x, quad y, quad z)
{
    int_quad nearest = {0};
    quad best = quad_all(-INFINITY);
    for (int i = 0; i < compass->bearing_count; i++) {
        vec3 way = compass->bearings[i].way;
        quad agreement = quad_abs(x) * way.x + quad_abs(y) * way.y + z * way.z;
        int_quad is_better = agreement > best;
        nearest = int_quad_pick(is_better, int_quad_all(i), nearest);
        best = quad_pick(is_better, agreement, best);
    }
    return nearest;
}

static uint8_t channel_of(float component)
{
    return (uint8_t)round_int((component + 1) / 2 * UINT8_MAX);
}

static void mix_inks(struct inks *inks, const struct compass *compass)
{
    memset(inks->index_of, 0, sizeof inks->index_of);
    inks->palette.count = greater_int(inks->palette.count, compass->count);
    for (int ink = NORMALS_FLAT_INK; ink <= COPPICE_SHADOW_INK; ink++) {
        vec3 way = ink < compass->count ? compass->ways[ink] : TOWARD_VIEWER;
        inks->palette.colors[ink] =
            (coppice_color){channel_of(way.x), channel_of(way.y), channel_of(way.z)};
        inks->index_of[CELL_BEFORE_INKS + ink] = (uint8_t)ink;
        inks->index_of[(CELL_BEFORE_INKS + ink) | CELL_RIM] = (uint8_t)ink;
    }
}

/* Repaints the next four painted cells from `index` on, and returns the index of the fifth. */
static int repaint_four(const struct relief *relief, const struct compass *compass,
                        const struct inks *colored, int index)
{
    const struct layer *layer = relief->layer;
    int8_t *cells[QUAD_COUNT];
    quad x = {0};
    quad y = {0};
    quad z = {0};
    int count = 0;
    for (; count < QUAD_COUNT && index < layer_cell_count(layer); count++) {
        vec3 normal = relief->facets[index].normal;
        x[count] = normal.x;
        y[count] = normal.y;
        z[count] = normal.z;
        cells[count] = &layer->cells[index];
        index = layer_next_paint(layer, index + 1);
    }

    int_quad nearest = nearest_bearings(compass, x, y, z);
    for (int i = 0; i < count; i++) {
        const struct bearing *bearing = &compass->bearings[nearest[i]];
        int ink = colored->index_of[*cells[i]] ? bearing->inks[y[i] > 0][x[i] < 0] : 0;
        *cells[i] = (int8_t)((CELL_BEFORE_INKS + ink) | (*cells[i] & CELL_RIM));
    }
    return index;
}

static void repaint(const struct relief *relief, const struct compass *compass,
                    const struct inks *colored)
{
    for (int index = layer_next_paint(relief->layer, 0); index < layer_cell_count(relief->layer);)
        index = repaint_four(relief, compass, colored, index);
}

bool normals_repaint(struct painting *painting, const struct plant *plant)
{
    int most_cells = 1;
    for (int i = 0; i < painting->count; i++)
        most_cells = greater_int(most_cells, layer_cell_count(&painting->layers[i]));
    struct relief relief;
    float overhang = OVERHANG + OVERHANG_SHARE * (float)plant->size;
    if (!relief_create(&relief, most_cells, overhang, plant->arena))
        return false;

    struct easel easel = easel_for(plant);
    struct compass compass = compass_make();
    for (int i = 0; i < painting->count; i++) {
        relief.layer = &painting->layers[i];
        relief_clear(&relief);
        solids_add(&relief, &easel);
        repaint(&relief, &compass, &painting->inks);
    }
    mix_inks(&painting->inks, &compass);
    return true;
}
