#include "tests/api/fixture.h"

#include <stdlib.h>

typedef struct {
    picture image;
    int anchor_y;
} standing;

static standing render_standing(api_request request)
{
    api_reply reply = render(request);
    standing plant = {decode(reply.body, reply.size), reply.anchor_y};
    free(reply.body);
    return plant;
}

static bool row_is_clear(picture image, int y)
{
    for (int x = 0; x < image.width; x++) {
        if (alpha_of(image.pixels[y * image.width + x]) > 0)
            return false;
    }
    return true;
}

START_TEST(from_the_side_every_plant_stands_on_the_last_row)
{
    static const char *const seasons[] = {"spring", "summer", "autumn", "winter"};
    static const char *const damages[] = {"none", "none", "windthrow", "stump", "felled"};
    random_start(_i);
    for (size_t i = 0; i < coppice_catalog_count(context.catalog); i++) {
        const char *id = coppice_species_describe(coppice_catalog_at(context.catalog, i))->id;
        if (strcmp(id, "hanging-vine") == 0)
            continue;
        int size = random_between(8, 96);
        const char *season = seasons[random_between(0, 3)];
        const char *damage = damages[random_between(0, 4)];
        standing plant = render_standing(
            parse("/v1/sprite/view=side/seed=%d/size=%d/season=%s/damage=%s/decay=%d/%s.png", _i,
                  size, season, damage, _i, id));
        ck_assert_int_eq(plant.image.height, plant.anchor_y + 1);
        ck_assert_msg(!row_is_clear(plant.image, plant.anchor_y) ||
                          !row_is_clear(plant.image, plant.anchor_y - 1),
                      "%s floats at size %d in %s, with damage %s", id, size, season, damage);
        free(plant.image.pixels);
    }
}
END_TEST

START_TEST(an_isometric_hedge_is_the_hedge_on_a_slope_of_one_in_two)
{
    static const char *const styles[] = {"size=32", "size=47/shadow=under", "size=64/map=normal",
                                         "size=24/shadow=cast", "size=256/season=winter"};
    picture level = render_picture(parse("/v1/sprite/%s/hedge.png", styles[_i]));
    picture sloped = render_picture(parse("/v1/sprite/%s/view=isometric/hedge.png", styles[_i]));
    ck_assert_int_eq(sloped.width, level.width);
    ck_assert_int_eq(sloped.height, level.height + level.width / 2 - 1);

    int wrong = 0;
    for (int y = 0; y < level.height; y++) {
        for (int x = 0; x < level.width; x++) {
            int row = y + (level.width - 1 - x) / 2;
            wrong += level.pixels[y * level.width + x] != sloped.pixels[row * level.width + x];
        }
    }
    ck_assert_int_eq(wrong, 0);
    free(sloped.pixels);
    free(level.pixels);
}
END_TEST

START_TEST(an_isometric_tree_is_the_usual_one)
{
    api_reply usual = render(parse("/v1/sprite/oak.png"));
    api_reply isometric = render(parse("/v1/sprite/view=isometric/oak.png"));
    ck_assert_uint_eq(isometric.size, usual.size);
    ck_assert_mem_eq(isometric.body, usual.body, usual.size);
    free(isometric.body);
    free(usual.body);
}
END_TEST

Suite *view_suite(void)
{
    Suite *suite = suite_create("view");
    TCase *tests = suite_add_api_case(suite, "view");
    tcase_add_loop_test(tests, from_the_side_every_plant_stands_on_the_last_row, 0,
                        COPPICE_DECAY_MAX + 1);
    tcase_add_loop_test(tests, an_isometric_hedge_is_the_hedge_on_a_slope_of_one_in_two, 0, 5);
    tcase_add_test(tests, an_isometric_tree_is_the_usual_one);
    return suite;
}
