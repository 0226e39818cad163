#include "api/draw.h"
#include "api/swatches.h"
#include "tests/api/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#define ROUNDS 40

#define FIRST_LEAF_INK 7
#define LEAF_INKS      6

/* Counts the different opaque colours of an image, up to the most that a palette holds. */
static int count_colors(picture image)
{
    coppice_swatches seen = {0};
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *rgba = (const uint8_t *)&image.pixels[i];
        if (alpha_of(image.pixels[i]) > 0)
            api_swatches_add(&seen, (coppice_color){rgba[0], rgba[1], rgba[2]});
    }
    return seen.count;
}

static int count_alpha(picture image, int alpha)
{
    int count = 0;
    for (int i = 0; i < image.width * image.height; i++)
        count += alpha_of(image.pixels[i]) == alpha;
    return count;
}

static const char *random_palette(void)
{
    static char buffer[API_TARGET_MAX];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add(&text, "010203,fdfeff");
    for (int left = random_between(0, 1) ? 2 : random_between(0, 253); left > 0; left--)
        api_text_add_format(&text, ",%06x", (unsigned)random_between(1, 0xffffff));
    return buffer;
}

START_TEST(no_colour_outside_the_palette_is_in_the_file)
{
    static const char *const routes[] = {"sprite", "strip", "sheet"};
    random_start(_i);
    const char *plant = random_plant();
    api_request request = parse("/v1/%s/%s&haze=0.3&shadow=under&inks=9&palette=%s",
                                routes[_i % COUNT(routes)], plant, random_palette());
    api_image *image = api_draw(&request);

    coppice_swatches allowed = request.options.palette.swatches;
    for (int ink = 0; ink < image->palette.count; ink++)
        ck_assert(api_swatches_add(&allowed, image->palette.colors[ink]));
    ck_assert_int_eq(allowed.count, request.options.palette.swatches.count);
    ck_assert_int_eq(image->palette.translucent, 0);
    free(image);
}
END_TEST

static const struct {
    const char *palette;
    int least_steps;
} crowns[] = {{"moss-4", 3}, {"sepia-4", 3}, {"dusk-8", 4}, {"grove-16", 4}, {"orchard-32", 5}};

START_TEST(a_crown_keeps_its_steps_from_dark_to_light)
{
    api_request request = parse("/v1/sprite/oak.png?palette=%s", crowns[_i].palette);
    api_image *image = api_draw(&request);
    int steps = 0;
    int last = -1;
    for (int ink = FIRST_LEAF_INK; ink < FIRST_LEAF_INK + LEAF_INKS; ink++) {
        coppice_color color = image->palette.colors[ink];
        int luma = 3 * color.red + 6 * color.green + color.blue;
        ck_assert_int_ge(luma, last);
        steps += luma > last;
        last = luma;
    }
    ck_assert_int_ge(steps, crowns[_i].least_steps);
    free(image);
}
END_TEST

START_TEST(inks_bounds_the_colours_of_a_whole_loop)
{
    random_start(_i);
    const char *plant = random_plant();
    int inks = random_between(COPPICE_INKS_MIN, 8);
    const char *more = _i % 2 ? "palette=orchard-32" : "shadow=cast";
    picture strip = render_picture(parse("/v1/strip/%s&leaves=1&inks=%d&%s", plant, inks, more));
    ck_assert_int_le(count_colors(strip), inks);
    free(strip.pixels);
}
END_TEST

START_TEST(inks_are_all_spent)
{
    picture oak = render_picture(parse("/v1/sprite/oak.png?inks=5"));
    ck_assert_int_eq(count_colors(oak), 5);
    free(oak.pixels);
}
END_TEST

START_TEST(full_haze_is_the_sky)
{
    api_request request = parse("/v1/sprite/oak.png?haze=1&sky=%%23F80");
    api_image *image = api_draw(&request);
    const coppice_color sky = {0xff, 0x88, 0x00};
    for (int ink = 1; ink < image->palette.count; ink++)
        ck_assert_mem_eq(&image->palette.colors[ink], &sky, sizeof sky);
    free(image);
}
END_TEST

START_TEST(an_index_map_holds_ink_numbers_as_greys)
{
    api_request request = parse("/v1/sprite/cherry.png?season=spring&shadow=under");
    api_image *inks = api_draw(&request);
    picture map = render_picture(
        parse("/v1/%s/cherry.png?season=spring&shadow=under&map=index", _i ? "sheet" : "sprite"));
    for (int i = 0; i < map.width * map.height; i++) {
        uint8_t ink = api_image_row(inks, i / map.width)[i % map.width];
        const uint8_t grey[] = {ink, ink, ink, ink ? UINT8_MAX : 0};
        ck_assert(memcmp(&map.pixels[i], grey, sizeof grey) == 0);
    }
    free(map.pixels);
    free(inks);
}
END_TEST

START_TEST(the_shadow_is_the_only_translucent_ink)
{
    picture plain = render_picture(parse("/v1/sheet/a.png?species=oak,poppy"));
    picture shaded =
        render_picture(parse("/v1/sheet/a.png?species=oak,poppy&shadow=%s", _i ? "cast" : "under"));
    int opaque = count_alpha(shaded, UINT8_MAX);
    int shadow = count_alpha(shaded, COPPICE_SHADOW_ALPHA);
    ck_assert_int_eq(opaque, count_alpha(plain, UINT8_MAX));
    ck_assert_int_gt(shadow, 0);
    ck_assert_int_eq(opaque + shadow + count_alpha(shaded, 0), shaded.width * shaded.height);
    free(shaded.pixels);
    free(plain.pixels);
}
END_TEST

START_TEST(the_shadow_sways)
{
    const char *oak = "/v1/sprite/layer=shadow/wind=gust/oak.png";
    const char *kind = _i ? "cast" : "under";
    picture calm = render_picture(parse("%s?shadow=%s&phase=0", oak, kind));
    picture pushed = render_picture(parse("%s?shadow=%s&phase=0.35", oak, kind));
    ck_assert(memcmp(calm.pixels, pushed.pixels, sizeof *calm.pixels * calm.width * calm.height));
    free(pushed.pixels);
    free(calm.pixels);
}
END_TEST

START_TEST(layers_stack_up_to_the_whole)
{
    static const char *const front_to_back[] = {"foliage", "wood", "shadow"};
    random_start(_i);
    char target[API_TARGET_MAX];
    snprintf(target, sizeof target, "/v1/sprite/%s&shadow=cast&phase=0.3&leaves=1&inks=7",
             random_plant());
    picture whole = render_picture(parse("%s", target));
    picture layers[COUNT(front_to_back)];
    for (int k = 0; k < COUNT(layers); k++)
        layers[k] = render_picture(parse("%s&layer=%s", target, front_to_back[k]));

    int wrong = 0;
    for (int i = 0; i < whole.width * whole.height; i++) {
        int k = 0;
        while (k + 1 < COUNT(layers) && alpha_of(layers[k].pixels[i]) == 0)
            k++;
        wrong += layers[k].pixels[i] != whole.pixels[i];
    }
    ck_assert_msg(wrong == 0, "%d pixels of %s", wrong, target);
    for (int k = 0; k < COUNT(layers); k++)
        free(layers[k].pixels);
    free(whole.pixels);
}
END_TEST

/* Of the pixels on the left of the silhouette. */
static int count_lit_edge_colors(const char *outline)
{
    picture image = render_picture(parse("/v1/sprite/oak.png?outline=%s", outline));
    for (int i = image.width * image.height - 1; i > 0; i--) {
        if (alpha_of(image.pixels[i - 1]) > 0)
            image.pixels[i] = 0;
    }
    int count = count_colors(image);
    free(image.pixels);
    return count;
}

START_TEST(a_darker_outline_leaves_fewer_colours_on_the_edge)
{
    ck_assert_int_lt(count_lit_edge_colors("dark"), count_lit_edge_colors("selective"));
    ck_assert_int_lt(count_lit_edge_colors("selective"), count_lit_edge_colors("none"));
}
END_TEST

static void assert_keeps_alpha(const char *plant, const char *change)
{
    picture usual = render_picture(parse("/v1/sprite/%s", plant));
    picture changed = render_picture(parse("/v1/sprite/%s&%s", plant, change));
    int wrong = 0;
    for (int i = 0; i < usual.width * usual.height; i++)
        wrong += alpha_of(usual.pixels[i]) != alpha_of(changed.pixels[i]);
    ck_assert_msg(wrong == 0, "%d pixels of %s", wrong, plant);
    free(changed.pixels);
    free(usual.pixels);
}

START_TEST(no_outline_keeps_the_silhouette)
{
    random_start(_i);
    assert_keeps_alpha(random_plant(), "outline=none");
}
END_TEST

START_TEST(a_normal_map_covers_the_same_pixels_in_any_pose)
{
    static const char *const extras[] = {"shadow=cast", "layer=foliage", "outline=dark&snow=1",
                                         "damage=windthrow", "overgrowth=ivy"};
    random_start(_i);
    char plant[API_TARGET_MAX];
    snprintf(plant, sizeof plant, "%s&phase=0.4&leaves=1&%s", random_plant(),
             extras[_i % COUNT(extras)]);
    assert_keeps_alpha(plant, "map=normal");
}
END_TEST

static const char *const rounded[] = {"oak", "saguaro", "topiary", "barrel-cactus"};

START_TEST(normals_point_out_of_the_silhouette)
{
    picture map = render_picture(parse("/v1/sprite/%s.png?map=normal", rounded[_i]));
    int edges = 0;
    int outward = 0;
    for (int i = map.width; i < map.width * map.height; i++) {
        const uint8_t *rgba = (const uint8_t *)&map.pixels[i];
        bool is_left = alpha_of(map.pixels[i]) > alpha_of(map.pixels[i - 1]);
        bool is_top = alpha_of(map.pixels[i]) > alpha_of(map.pixels[i - map.width]);
        edges += is_left + is_top;
        outward += (is_left && rgba[0] < INT8_MAX) + (is_top && rgba[1] > INT8_MAX + 1);
    }
    ck_assert_int_gt(outward, edges * 2 / 3);
    free(map.pixels);
}
END_TEST

/* How far right of the plant's middle its light is centred, in pixels. */
static double light_offset(picture image)
{
    double area = 0;
    double area_moment = 0;
    double light = 0;
    double light_moment = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *rgba = (const uint8_t *)&image.pixels[i];
        if (alpha_of(image.pixels[i]) == 0)
            continue;
        int x = i % image.width;
        int brightness = rgba[0] + rgba[1] + rgba[2];
        area += 1;
        area_moment += x;
        light += brightness;
        light_moment += brightness * x;
    }
    return light_moment / light - area_moment / area;
}

START_TEST(light_moves_across_the_same_individual)
{
    size_t unmoved = 0;
    for (size_t i = 0; i < coppice_catalog_count(context.catalog); i++) {
        const char *id = coppice_species_describe(coppice_catalog_at(context.catalog, i))->id;
        picture left = render_picture(parse("/v1/sprite/%s.png", id));
        picture right = render_picture(parse("/v1/sprite/%s.png?light=right", id));
        int painted = 0;
        int lost = 0;
        for (int k = 0; k < left.width * left.height; k++) {
            painted += alpha_of(left.pixels[k]) > 0;
            lost += alpha_of(left.pixels[k]) > alpha_of(right.pixels[k]);
        }
        /* Only the dark edge of a thin stalk changes sides. */
        ck_assert_msg(lost < painted / 8, "%s lost %d of %d pixels", id, lost, painted);
        unmoved += light_offset(right) <= light_offset(left);
        free(right.pixels);
        free(left.pixels);
    }
    /* A few, such as a wall of hedge, have no lit side. */
    ck_assert_uint_le(unmoved, coppice_catalog_count(context.catalog) / 25);
}
END_TEST

START_TEST(a_cast_shadow_falls_away_from_the_light)
{
    api_reply reply = render(parse("/v1/sprite/oak.png?shadow=cast&layer=shadow&trim=1&light=%s",
                                   _i ? "right" : "left"));
    picture shadow = decode(reply.body, reply.size);
    ck_assert_int_eq(reply.anchor_x > shadow.width / 2, _i);
    free(shadow.pixels);
    free(reply.body);
}
END_TEST

Suite *style_suite(void)
{
    Suite *suite = suite_create("style");
    TCase *tests = suite_add_api_case(suite, "style");
    tcase_add_loop_test(tests, no_colour_outside_the_palette_is_in_the_file, 0, ROUNDS);
    tcase_add_loop_test(tests, a_crown_keeps_its_steps_from_dark_to_light, 0, COUNT(crowns));
    tcase_add_loop_test(tests, inks_bounds_the_colours_of_a_whole_loop, 0, ROUNDS);
    tcase_add_test(tests, inks_are_all_spent);
    tcase_add_test(tests, full_haze_is_the_sky);
    tcase_add_loop_test(tests, an_index_map_holds_ink_numbers_as_greys, 0, 2);
    tcase_add_loop_test(tests, the_shadow_is_the_only_translucent_ink, 0, 2);
    tcase_add_loop_test(tests, the_shadow_sways, 0, 2);
    tcase_add_loop_test(tests, layers_stack_up_to_the_whole, 0, ROUNDS);
    tcase_add_test(tests, a_darker_outline_leaves_fewer_colours_on_the_edge);
    tcase_add_loop_test(tests, no_outline_keeps_the_silhouette, 0, ROUNDS);
    tcase_add_test(tests, light_moves_across_the_same_individual);
    tcase_add_loop_test(tests, a_cast_shadow_falls_away_from_the_light, 0, 2);
    tcase_add_loop_test(tests, a_normal_map_covers_the_same_pixels_in_any_pose, 0, ROUNDS);
    tcase_add_loop_test(tests, normals_point_out_of_the_silhouette, 0, COUNT(rounded));
    return suite;
}
