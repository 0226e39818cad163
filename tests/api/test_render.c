#include "tests/api/fixture.h"

#include <png.h>
#include <stdlib.h>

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

    png_image decoded = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&decoded, reply.body, reply.size));
    ck_assert_int_eq(decoded.width, 3 * 5 * canvas.width);
    ck_assert_int_eq(decoded.height, 3 * canvas.height);
    ck_assert_uint_gt(api_render_footprint(&request), decoded.width * decoded.height + reply.size);
    png_image_free(&decoded);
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

START_TEST(a_used_renderer_gives_the_bytes_of_a_new_one)
{
    api_renderer *renderer = api_renderer_create(&context);
    random_start(0);
    for (int seed = 0; seed < 20; seed++) {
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
    tcase_add_test(tests, a_used_renderer_gives_the_bytes_of_a_new_one);
    return suite;
}
