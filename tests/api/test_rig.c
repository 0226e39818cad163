#include "api/layout.h"
#include "tests/api/fixture.h"

#include <jansson.h>
#include <stdlib.h>

#define RANDOM_PLANTS 100

static json_t *render_atlas(api_request request)
{
    request.format = API_FORMAT_JSON;
    return render_json(request);
}

static json_t *fact(json_t *atlas, const char *name)
{
    return json_object_get(json_object_get(json_object_get(atlas, "meta"), "coppice"), name);
}

static coppice_box box_in(json_t *object, const char *name)
{
    coppice_box box;
    ck_assert(json_unpack(object, "{s:{s:i, s:i, s:i, s:i}}", name, "x", &box.x, "y", &box.y, "w",
                          &box.width, "h", &box.height) == 0);
    return box;
}

static bool holds(picture image, coppice_box box)
{
    return box.x >= 0 && box.y >= 0 && box.x + box.width <= image.width &&
           box.y + box.height <= image.height;
}

static void draw_over(picture screen, coppice_box place, picture image, coppice_box source)
{
    ck_assert(holds(screen, place) && holds(image, source));
    for (int y = 0; y < source.height; y++) {
        for (int x = 0; x < source.width; x++) {
            uint32_t pixel = image.pixels[(source.y + y) * image.width + source.x + x];
            if (alpha_of(pixel) > 0)
                screen.pixels[(place.y + y) * screen.width + place.x + x] = pixel;
        }
    }
}

/* Does what a game would, with nothing but the two files. */
static void assert_rig_is_sprite(const char *plant)
{
    api_request request = parse("/v1/rig/%s", plant);
    json_t *atlas = render_atlas(request);
    picture image = render_picture(request);
    picture sprite = render_picture(parse("/v1/sprite/%s", plant));

    api_layout bound = api_layout_plan(&request);
    ck_assert(image.width <= bound.width && image.height <= bound.height);
    int width;
    int height;
    ck_assert(json_unpack(atlas, "{s:{s:{s:i, s:i}}}", "meta", "size", "w", &width, "h", &height) ==
              0);
    ck_assert(image.width == width && image.height == height);

    int count = sprite.width * sprite.height;
    picture screen = {sprite.width, sprite.height, calloc((size_t)count, sizeof(uint32_t))};
    json_t *parts = fact(atlas, "parts");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        json_t *part = json_array_get(parts, i);
        const char *name = json_string_value(json_object_get(part, "frame"));
        json_t *frame = json_object_get(json_object_get(atlas, "frames"), name);
        ck_assert(
            json_equal(json_object_get(part, "place"), json_object_get(frame, "spriteSourceSize")));
        draw_over(screen, box_in(part, "place"), image, box_in(frame, "frame"));
    }

    int wrong = 0;
    for (int i = 0; i < count; i++)
        wrong += screen.pixels[i] != (alpha_of(sprite.pixels[i]) > 0 ? sprite.pixels[i] : 0);
    ck_assert_msg(wrong == 0, "%d pixels of %s differ", wrong, plant);
    free(screen.pixels);
    free(sprite.pixels);
    free(image.pixels);
    json_decref(atlas);
}

START_TEST(the_parts_of_every_species_make_its_sprite)
{
    for (size_t i = 0; i < coppice_catalog_count(context.catalog); i++) {
        char plant[API_TARGET_MAX];
        snprintf(plant, sizeof plant, "%s.png",
                 coppice_species_describe(coppice_catalog_at(context.catalog, i))->id);
        assert_rig_is_sprite(plant);
    }
    assert_rig_is_sprite("view=isometric/hedge.png");
}
END_TEST

START_TEST(the_parts_make_the_sprite_in_any_state_and_style)
{
    static const char *const seasons[] = {"spring", "summer", "autumn", "winter"};
    static const char *const extras[] = {
        "scale=2",    "outline=dark", "outline=none", "palette=moss-4",   "map=index",
        "map=normal", "light=right",  "damage=storm", "damage=windthrow", "overgrowth=ivy",
        "decay=5",    "age=sapling",  "view=side",
    };
    random_start(_i);
    const char *species = random_species();
    int size = random_between(COPPICE_SIZE_MIN, 80);
    char plant[API_TARGET_MAX];
    snprintf(plant, sizeof plant, "%s.png?seed=%d&size=%d&season=%s&%s", species, _i, size,
             seasons[random_between(0, 3)], extras[(size_t)_i % (sizeof extras / sizeof *extras)]);
    assert_rig_is_sprite(plant);
}
END_TEST

START_TEST(a_crown_is_many_parts_that_flutter)
{
    json_t *atlas = render_atlas(parse("/v1/rig/oak.json"));
    json_t *parts = fact(atlas, "parts");
    int clumps = 0;
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const char *motion;
        double weight;
        int is_rim;
        ck_assert(json_unpack(json_array_get(parts, i), "{s:s, s:f, s:b}", "motion", &motion,
                              "weight", &weight, "rim", &is_rim) == 0);
        clumps += !is_rim && weight > 0 && strcmp(motion, "flutter") == 0;
    }
    ck_assert_int_ge(clumps, 5);
    json_decref(atlas);
}
END_TEST

START_TEST(springs_grow_with_the_scale)
{
    json_t *small = render_atlas(parse("/v1/rig/spruce.json"));
    json_t *large = render_atlas(parse("/v1/rig/scale=3/spruce.json"));
    double bend = json_real_value(json_object_get(fact(small, "springs"), "bend"));
    ck_assert_double_gt(bend, 0);
    ck_assert_double_eq_tol(json_real_value(json_object_get(fact(large, "springs"), "bend")),
                            3 * bend, 0.001);
    json_decref(small);
    json_decref(large);
}
END_TEST

START_TEST(what_a_rig_cannot_honour_is_refused)
{
    static const char *const pairs[][2] = {
        {"wind", "gust"},  {"wind_from", "right"}, {"leaves", "1"},  {"phase", "0.5"},
        {"frames", "4"},   {"columns", "2"},       {"padding", "1"}, {"shadow", "under"},
        {"layer", "wood"}, {"canvas", "200x200"},  {"trim", "1"},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        api_problem problem = refusal("/v1/rig/oak.png?%s=%s", pairs[i][0], pairs[i][1]);
        assert_contains(problem.detail, pairs[i][0]);
    }
}
END_TEST

START_TEST(a_rig_that_could_be_too_large_is_refused)
{
    api_problem problem = refusal("/v1/rig/size=256/scale=4/oak.json");
    assert_contains(problem.detail, "could be");
    assert_contains(problem.detail, "Lower 'size' or 'scale'");
}
END_TEST

Suite *rig_suite(void)
{
    Suite *suite = suite_create("rig");
    TCase *tests = suite_add_api_case(suite, "rig");
    tcase_add_test(tests, the_parts_of_every_species_make_its_sprite);
    tcase_add_loop_test(tests, the_parts_make_the_sprite_in_any_state_and_style, 0, RANDOM_PLANTS);
    tcase_add_test(tests, a_crown_is_many_parts_that_flutter);
    tcase_add_test(tests, springs_grow_with_the_scale);
    tcase_add_test(tests, what_a_rig_cannot_honour_is_refused);
    tcase_add_test(tests, a_rig_that_could_be_too_large_is_refused);
    return suite;
}
