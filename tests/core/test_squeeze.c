#include "core/base/random.h"
#include "core/paint/squeeze.h"
#include "tests/core/suites.h"

#define CASES     200
#define WALK      300
#define REACH     40 /* of a walk, from the middle of the room */
#define ROOM_MOST 30
#define PAINT     0x13

static const struct box WHOLE = {-REACH, -REACH, REACH + 1, REACH + 1};

/* One unbroken line, one pixel wide. */
static void paint_walk(const struct layer *layer, struct random *random)
{
    int x = random_below(random, 2 * REACH) - REACH;
    int y = random_below(random, 2 * REACH) - REACH;
    for (int i = 0; i < WALK; i++) {
        x = clamp_int(x + random_below(random, 3) - 1, -REACH, REACH);
        y = clamp_int(y + random_below(random, 3) - 1, -REACH, REACH);
        *layer_at(layer, x, y) = PAINT;
    }
}

static void erase_piece(const struct layer *layer, int x, int y)
{
    if (!*layer_at(layer, x, y))
        return;
    *layer_at(layer, x, y) = CELL_EMPTY;
    for (int i = 0; i < 9; i++)
        erase_piece(layer, x + i % 3 - 1, y + i / 3 - 1);
}

static int erase_pieces(const struct layer *layer)
{
    int count = 0;
    for (int y = layer->box.top; y < layer->box.bottom; y++) {
        for (int x = layer->box.left; x < layer->box.right; x++) {
            count += *layer_at(layer, x, y) != CELL_EMPTY;
            erase_piece(layer, x, y);
        }
    }
    return count;
}

START_TEST(a_line_comes_inside_in_one_piece)
{
    struct random random = {1};
    for (int i = 0; i < CASES; i++) {
        struct arena arena = {0};
        struct layer layer;
        ck_assert(layer_create(&layer, WHOLE, &arena));
        paint_walk(&layer, &random);

        int width = 1 + random_below(&random, ROOM_MOST);
        int height = 1 + random_below(&random, ROOM_MOST);
        struct box room = {-width / 2, -height / 2, width - width / 2, height - height / 2};
        ck_assert(squeeze_into(&layer, room, 0, &arena));
        ck_assert(box_contains(room, layer_paint_box(&layer)));
        ck_assert_int_eq(erase_pieces(&layer), 1);
        arena_release(&arena);
    }
}
END_TEST

START_TEST(a_tip_is_kept_and_the_rest_stays_where_it_was)
{
    struct arena arena = {0};
    struct layer layer;
    ck_assert(layer_create(&layer, WHOLE, &arena));
    for (int8_t x = 0; x <= 10; x++)
        *layer_at(&layer, x, 0) = (int8_t)(x + 1);

    ck_assert(squeeze_into(&layer, (struct box){0, 0, 10, 1}, 0, &arena));
    const int8_t expected[] = {1, 2, 3, 4, 5, 6, 7, 9, 10, 11, CELL_EMPTY};
    ck_assert_mem_eq(layer_at(&layer, 0, 0), expected, sizeof expected);
    arena_release(&arena);
}
END_TEST

Suite *squeeze_suite(void)
{
    Suite *suite = suite_create("squeeze");
    TCase *tests = suite_add_case(suite, "squeeze");
    tcase_add_test(tests, a_line_comes_inside_in_one_piece);
    tcase_add_test(tests, a_tip_is_kept_and_the_rest_stays_where_it_was);
    return suite;
}
