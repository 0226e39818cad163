#include "tests/api/fixture.h"

#include <jansson.h>
#include <stdlib.h>

static const char *const presets[] = {
    "cornfield",         "desert", "hedgerow", "meadow",
    "pacific-northwest", "pond",   "prairie",  "temperate-wood",
};

#define PRESETS ((int)(sizeof presets / sizeof *presets))

/* Few enough colours that none are merged. */
#define SMALL "width=96/height=72/palette=orchard-32"

static json_t *render_plants(api_request request)
{
    json_t *atlas = render_json(request);
    json_t *plants = NULL;
    ck_assert(json_unpack(atlas, "{s:{s:{s:O}}}", "meta", "coppice", "plants", &plants) == 0);
    json_decref(atlas);
    return plants;
}

typedef struct {
    const char *species;
    const char *seed;
    const char *band;
    int size;
    int x;
    int y;
    double phase;
} listing;

static listing listing_at(const json_t *plants, size_t index)
{
    listing plant = {0};
    ck_assert(json_unpack(json_array_get(plants, index), "{s:{s:s, s:s, s:i, s?F}, s:s, s:i, s:i}",
                          "parameters", "species", &plant.species, "seed", &plant.seed, "size",
                          &plant.size, "phase", &plant.phase, "band", &plant.band, "x", &plant.x,
                          "y", &plant.y) == 0);
    return plant;
}

START_TEST(a_scene_is_its_three_bands_laid_over_each_other)
{
    static const char *const near_first[] = {"near", "mid", "far"};
    picture whole = render_picture(parse("/v1/scene/" SMALL "/phase=0.3/%s.png", presets[_i]));
    ck_assert(whole.width == 96 && whole.height == 72);
    picture bands[3];
    for (int i = 0; i < 3; i++)
        bands[i] = render_picture(
            parse("/v1/scene/" SMALL "/phase=0.3/band=%s/%s.png", near_first[i], presets[_i]));

    int wrong = 0;
    for (int at = 0; at < whole.width * whole.height; at++) {
        int top = 0;
        while (top < 2 && alpha_of(bands[top].pixels[at]) == 0)
            top++;
        wrong += bands[top].pixels[at] != whole.pixels[at];
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_eq(alpha_of(whole.pixels[0]), 0);
    ck_assert_int_eq(alpha_of(whole.pixels[whole.width * whole.height - 1]), 255);
    for (int i = 0; i < 3; i++)
        free(bands[i].pixels);
    free(whole.pixels);
}
END_TEST

/* The nearest plant is covered by nothing, and so must be there whole, round the seam too. */
START_TEST(a_listed_plant_is_the_sprite_with_those_parameters_and_wraps_round)
{
    const char *query = "width=32&height=120&density=1&season=autumn&palette=orchard-32";
    json_t *plants = render_plants(parse("/v1/scene/%s.json?%s&phase=0.2", presets[_i], query));
    listing last = listing_at(plants, json_array_size(plants) - 1);
    picture scene = render_picture(parse("/v1/scene/%s.png?%s&phase=0.2", presets[_i], query));
    api_reply reply =
        render(parse("/v1/sprite/%s.png?seed=%s&size=%d&phase=%f&season=autumn&palette=orchard-32",
                     last.species, last.seed, last.size, last.phase));
    picture sprite = decode(reply.body, reply.size);

    int shown = 0;
    for (int y = 0; y < sprite.height; y++) {
        int row = last.y - reply.anchor_y + y;
        /* A plant that is wider than the scene covers its own left with its right. */
        for (int x = sprite.width > 32 ? sprite.width - 32 : 0; x < sprite.width; x++) {
            uint32_t pixel = sprite.pixels[y * sprite.width + x];
            if (alpha_of(pixel) == 0 || row >= scene.height)
                continue;
            int column = (last.x - reply.anchor_x + x + 32 * sprite.width) % 32;
            ck_assert_uint_eq(scene.pixels[row * scene.width + column], pixel);
            shown++;
        }
    }
    ck_assert_int_gt(shown, 0);
    free(sprite.pixels);
    free(reply.body);
    free(scene.pixels);
    json_decref(plants);
}
END_TEST

START_TEST(plants_are_listed_far_to_near_and_stand_on_a_floor)
{
    json_t *plants = render_plants(parse("/v1/scene/seed=%d/%s.json", _i, presets[_i]));
    picture bare = render_picture(parse("/v1/scene/seed=%d/density=0/%s.png", _i, presets[_i]));
    ck_assert_int_gt(json_array_size(plants), 20);
    for (size_t i = 1; i < json_array_size(plants); i++) {
        listing plant = listing_at(plants, i);
        listing before = listing_at(plants, i - 1);
        ck_assert(strcmp(plant.band, before.band) != 0 || plant.y >= before.y);
        ck_assert(plant.x >= 0 && plant.x < bare.width && plant.y <= bare.height);
        if (plant.y < bare.height)
            ck_assert_int_eq(alpha_of(bare.pixels[plant.y * bare.width + plant.x]), 255);
    }
    free(bare.pixels);
    json_decref(plants);
}
END_TEST

START_TEST(listed_species_are_sown_by_weight_at_their_true_heights)
{
    json_t *plants = render_plants(
        parse("/v1/scene/band=far/width=4096/species=Scots_Pine:3, redwood/temperate-wood.json"));
    int pines = 0;
    int count = (int)json_array_size(plants);
    for (int i = 0; i < count; i++) {
        listing plant = listing_at(plants, (size_t)i);
        bool is_pine = strcmp(plant.species, "scots-pine") == 0;
        ck_assert(is_pine || strcmp(plant.species, "redwood") == 0);
        /* They are 25 and 75 m tall, and a redwood here is at most 83 px. */
        int tallest = is_pine ? 28 : 83;
        ck_assert(plant.size <= tallest && plant.size >= tallest * 3 / 4);
        pines += is_pine;
    }
    ck_assert_double_eq_tol((double)pines / count, 0.75, 0.1);
    json_decref(plants);
}
END_TEST

START_TEST(the_wind_crosses_the_scene_in_one_loop)
{
    json_t *plants = render_plants(
        parse("/v1/scene/width=240/phase=0/wind_from=%s/pond.json", _i ? "right" : "left"));
    for (size_t i = 0; i < json_array_size(plants); i++) {
        listing plant = listing_at(plants, i);
        int lead = _i ? plant.x : (240 - plant.x) % 240;
        ck_assert_double_eq_tol(plant.phase * 240, lead, 0.01);
    }
    json_decref(plants);
}
END_TEST

START_TEST(an_animation_starts_with_the_still_at_phase_0)
{
    api_reply reply = render(parse("/v1/scene/" SMALL "/frames=4/scale=2/meadow.apng"));
    ck_assert_int_eq(reply.frames, 4);
    ck_assert_int_gt(reply.duration_ms, 0);
    picture first = decode(reply.body, reply.size);
    picture still = render_picture(parse("/v1/scene/" SMALL "/phase=0/scale=2/meadow.png"));
    ck_assert(first.width == 192 && first.height == 144);
    ck_assert_mem_eq(first.pixels, still.pixels, sizeof *still.pixels * 192 * 144);
    free(still.pixels);
    free(first.pixels);
    free(reply.body);
}
END_TEST

static const struct {
    const char *target;
    const char *detail;
} refusals[] = {
    {"medow.png", "Did you mean 'meadow'?"},
    {"meadow.png?species=oak,brich:2", "Did you mean 'birch'?"},
    {"meadow.png?species=oak:0", "weights from 1 to 100"},
    {"meadow.png?species=oak:1.5", "weights from 1 to 100"},
    {"meadow.png?species=oak,", "1 to 8 species"},
    {"meadow.png?species=oak,oak,oak,oak,oak,oak,oak,oak,oak", "1 to 8 species"},
    {"meadow.png?frames=4", "'frames' is not a parameter"},
    {"meadow.apng?phase=0.5", "'phase' is not a parameter"},
    {"meadow.png?size=32", "'size' is not a parameter"},
    {"meadow.png?width=4096", "the limit is 1024"},
    {"desert.apng?frames=64&scale=2", "Lower 'width', 'height' or 'scale'"},
};

START_TEST(a_bad_scene_is_refused_with_its_cause)
{
    api_problem problem = refusal("/v1/scene/%s", refusals[_i].target);
    assert_contains(problem.detail, refusals[_i].detail);
}
END_TEST

Suite *scene_suite(void)
{
    Suite *suite = suite_create("scene");
    TCase *tests = suite_add_api_case(suite, "scene");
    tcase_add_loop_test(tests, a_scene_is_its_three_bands_laid_over_each_other, 0, PRESETS);
    tcase_add_loop_test(tests, a_listed_plant_is_the_sprite_with_those_parameters_and_wraps_round,
                        0, PRESETS);
    tcase_add_loop_test(tests, plants_are_listed_far_to_near_and_stand_on_a_floor, 0, PRESETS);
    tcase_add_test(tests, listed_species_are_sown_by_weight_at_their_true_heights);
    tcase_add_loop_test(tests, the_wind_crosses_the_scene_in_one_loop, 0, 2);
    tcase_add_test(tests, an_animation_starts_with_the_still_at_phase_0);
    tcase_add_loop_test(tests, a_bad_scene_is_refused_with_its_cause, 0,
                        (int)(sizeof refusals / sizeof *refusals));
    return suite;
}
