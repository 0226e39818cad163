#include "api/footprint.h"
#include "tests/api/fixture.h"

#include <stdlib.h>

#define ROUNDS 24

START_TEST(a_strip_describes_its_loop)
{
    api_request request = parse("/v1/strip/oak.png?size=32&frames=5&scale=3&wind=strong");
    coppice_canvas canvas =
        coppice_subject_canvas(&(coppice_subject){.species = request.species, .size = 32});

    api_reply reply = render(request);
    ck_assert_str_eq(reply.content_type, "image/png");
    ck_assert_int_eq(reply.frames, 5);
    ck_assert_int_eq(reply.anchor_x, 3 * canvas.anchor_x);
    ck_assert_int_eq(reply.anchor_y, 3 * canvas.anchor_y);
    ck_assert_int_eq(reply.duration_ms, coppice_wind_duration_ms(COPPICE_WIND_STRONG));

    picture strip = decode(reply.body, reply.size);
    ck_assert_int_eq(strip.width, 3 * 5 * canvas.width);
    ck_assert_int_eq(strip.height, 3 * canvas.height);
    ck_assert_uint_gt(api_footprint(&request), strip.width * strip.height + reply.size);
    free(strip.pixels);
    free(reply.body);
}
END_TEST

START_TEST(a_sprite_has_one_frame_and_no_duration)
{
    api_reply reply = render(parse("/v1/sprite/oak.png?phase=0.5"));
    ck_assert_int_eq(reply.frames, 1);
    ck_assert_int_eq(reply.duration_ms, 0);
    free(reply.body);
}
END_TEST

START_TEST(scale_repeats_each_pixel)
{
    random_start(_i);
    const char *plant = random_plant();
    int scale = random_between(2, 8);

    picture small = render_picture(parse("/v1/strip/%s&frames=2", plant));
    picture large = render_picture(parse("/v1/strip/%s&frames=2&scale=%d", plant, scale));
    ck_assert_int_eq(large.width, small.width * scale);
    ck_assert_int_eq(large.height, small.height * scale);

    int wrong = 0;
    for (int y = 0; y < large.height; y++) {
        const uint32_t *small_row = small.pixels + y / scale * small.width;
        for (int x = 0; x < large.width; x++)
            wrong += large.pixels[y * large.width + x] != small_row[x / scale];
    }
    ck_assert_int_eq(wrong, 0);
    free(large.pixels);
    free(small.pixels);
}
END_TEST

START_TEST(a_used_renderer_gives_the_bytes_of_a_new_one)
{
    api_renderer *renderer = api_renderer_create(&context);
    random_start(0);
    for (int seed = 0; seed < ROUNDS; seed++) {
        api_request request = parse("/v1/sprite/%s.png?seed=%d", random_species(), seed);
        api_reply fresh = render(request);
        api_reply used;
        ck_assert_int_eq(api_render(&used, renderer, &request), COPPICE_OK);
        ck_assert_uint_eq(used.size, fresh.size);
        ck_assert_mem_eq(used.body, fresh.body, fresh.size);
        free(used.body);
        free(fresh.body);
    }
    api_renderer_destroy(renderer);
}
END_TEST

Suite *render_suite(void)
{
    Suite *suite = suite_create("render");
    TCase *tests = suite_add_api_case(suite, "render");
    tcase_add_test(tests, a_strip_describes_its_loop);
    tcase_add_test(tests, a_sprite_has_one_frame_and_no_duration);
    tcase_add_loop_test(tests, scale_repeats_each_pixel, 0, ROUNDS);
    tcase_add_test(tests, a_used_renderer_gives_the_bytes_of_a_new_one);
    return suite;
}
