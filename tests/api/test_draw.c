#include "api/draw.h"
#include "tests/api/fixture.h"

#include <stdlib.h>

#define ROUNDS 24

/* The end of a target, from the file name on, with a query that more can be added to. */
static const char *random_plant(void)
{
    static const char *const seasons[] = {"spring", "summer", "autumn", "winter"};
    static const char *const winds[] = {"still", "breeze", "strong"};
    static char buffer[API_TARGET_MAX];

    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add_format(&text, "%s.png", random_species());
    api_text_add_format(&text, "?seed=%d", random_between(0, 9999));
    api_text_add_format(&text, "&size=%d", random_between(COPPICE_SIZE_MIN, 64));
    api_text_add_format(&text, "&season=%s", seasons[random_between(0, COUNT(seasons) - 1)]);
    api_text_add_format(&text, "&wind=%s", winds[random_between(0, COUNT(winds) - 1)]);
    api_text_add_format(&text, "&decay=%d", random_between(0, 2));
    return buffer;
}

static api_image *draw(api_request request)
{
    api_image *image = api_draw(&request);
    ck_assert_ptr_nonnull(image);
    return image;
}

static bool frame_equals(api_image *strip, int frame, api_image *sprite)
{
    for (int y = 0; y < sprite->height; y++) {
        const uint8_t *row = api_image_row(strip, y) + frame * sprite->width;
        if (memcmp(row, api_image_row(sprite, y), (size_t)sprite->width) != 0)
            return false;
    }
    return true;
}

START_TEST(a_strip_frame_is_the_sprite_at_its_phase)
{
    /* With 32 or 64 frames, some fall exactly halfway between two phase steps. */
    static const int frame_counts[] = {1, 7, 16, 32, 48, 64};
    int frames = frame_counts[_i % COUNT(frame_counts)];
    random_start(_i);
    const char *plant = random_plant();

    api_image *strip = draw(parse("/v1/strip/%s&frames=%d", plant, frames));
    for (int frame = 0; frame < frames; frame++) {
        api_image *sprite = draw(parse("/v1/sprite/%s&phase=%f", plant, (double)frame / frames));
        ck_assert_int_eq(strip->width, frames * sprite->width);
        ck_assert_int_eq(strip->height, sprite->height);
        ck_assert_msg(frame_equals(strip, frame, sprite), "%s, %d of %d", plant, frame, frames);
        free(sprite);
    }
    free(strip);
}
END_TEST

START_TEST(scale_repeats_each_pixel)
{
    random_start(_i);
    const char *plant = random_plant();
    int scale = random_between(2, 8);

    api_image *small = draw(parse("/v1/strip/%s&frames=2", plant));
    api_image *large = draw(parse("/v1/strip/%s&frames=2&scale=%d", plant, scale));
    ck_assert_int_eq(large->width, small->width * scale);
    ck_assert_int_eq(large->height, small->height * scale);

    int wrong = 0;
    for (int y = 0; y < large->height; y++) {
        for (int x = 0; x < large->width; x++)
            wrong += api_image_row(large, y)[x] != api_image_row(small, y / scale)[x / scale];
    }
    ck_assert_int_eq(wrong, 0);
    free(large);
    free(small);
}
END_TEST

static const char *const changes[] = {
    "seed=1",
    "season=winter",
    "decay=3",
    "phase=0.3&wind=strong",
};

START_TEST(each_parameter_reaches_the_pixels)
{
    api_image *plain = draw(parse("/v1/sprite/oak.png"));
    api_image *changed = draw(parse("/v1/sprite/oak.png?%s", changes[_i]));
    ck_assert_uint_eq(changed->size, plain->size);
    ck_assert(!frame_equals(changed, 0, plain));
    free(changed);
    free(plain);
}
END_TEST

Suite *draw_suite(void)
{
    Suite *suite = suite_create("draw");
    TCase *tests = suite_add_api_case(suite, "draw");
    tcase_add_loop_test(tests, a_strip_frame_is_the_sprite_at_its_phase, 0, ROUNDS);
    tcase_add_loop_test(tests, scale_repeats_each_pixel, 0, ROUNDS);
    tcase_add_loop_test(tests, each_parameter_reaches_the_pixels, 0, COUNT(changes));
    return suite;
}
