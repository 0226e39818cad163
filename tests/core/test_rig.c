#include "core/motion/frame.h"
#include "core/rig/cut.h"
#include "tests/core/suites.h"

#include <stdlib.h>

#define SIDE   12
#define LAYERS 40

/* Every layer spans the canvas, with a scatter of paint and rims that is its own. */
static struct painting crowded_painting(struct arena *arena)
{
    struct painting painting = {.canvas = {.width = SIDE, .height = SIDE}, .count = LAYERS};
    painting.layers = arena_take(arena, LAYERS, sizeof *painting.layers);
    for (int cell = 0; cell < CELL_VALUES; cell++)
        painting.inks.index_of[cell] = (uint8_t)cell;

    for (int i = 0; i < LAYERS; i++) {
        struct layer *layer = &painting.layers[i];
        ck_assert(layer_create(layer, (struct box){0, 0, SIDE, SIDE}, arena));
        for (int y = 0; y < SIDE; y++) {
            *layer_at(layer, (i + y) % SIDE, y) = (int8_t)(CELL_RIM + i);
            *layer_at(layer, (i % 3 + 5 * y) % SIDE, y) = (int8_t)(1 + i);
        }
    }
    return painting;
}

START_TEST(layers_that_would_not_fit_are_joined_and_look_the_same)
{
    struct arena arena = {0};
    struct painting painting = crowded_painting(&arena);
    coppice_rig *rig = rig_cut(&painting);
    ck_assert_int_gt(rig->parts[rig->count / 2].layers, 1);
    ck_assert_int_le(rig->width, COPPICE_RIG_SPAN * SIDE);
    ck_assert_int_le(rig->height, COPPICE_RIG_SPAN * SIDE);

    uint8_t image[COPPICE_RIG_SPAN * SIDE][COPPICE_RIG_SPAN * SIDE] = {{0}};
    uint8_t drawn[SIDE][SIDE] = {{0}};
    rig_draw(rig, &painting, (uint8_t *)image, sizeof *image);
    for (const coppice_rig_part *part = rig->parts; part < rig->parts + rig->count; part++) {
        for (int y = 0; y < part->place.height; y++) {
            for (int x = 0; x < part->place.width; x++) {
                uint8_t ink = image[part->image_y + y][part->image_x + x];
                if (ink)
                    drawn[part->place.y + y][part->place.x + x] = ink;
            }
        }
    }

    uint8_t expected[SIDE][SIDE];
    struct gust calm = {.springs = &rig->springs};
    frame_draw(&painting, &calm, (uint8_t *)expected, SIDE);
    ck_assert_mem_eq(drawn, expected, sizeof drawn);
    free(rig);
    arena_release(&arena);
}
END_TEST

Suite *rig_suite(void)
{
    Suite *suite = suite_create("rig");
    TCase *tests = suite_add_case(suite, "rig");
    tcase_add_test(tests, layers_that_would_not_fit_are_joined_and_look_the_same);
    return suite;
}
