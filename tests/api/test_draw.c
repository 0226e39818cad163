#include "api/draw.h"
#include "tests/api/fixture.h"

#include <stdlib.h>

#define ROUNDS 24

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

static const char *const changes[] = {
    "seed=1",          "season=winter",         "decay=3",        "season=summer&turn=0.5",
    "snow=0.5",        "damage=storm",          "overgrowth=ivy", "overgrowth=vines",
    "overgrowth=moss", "phase=0.3&wind=strong",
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

START_TEST(bloom_reaches_the_palette)
{
    api_image *red = draw(parse("/v1/sprite/tulip.png"));
    api_image *white = draw(parse("/v1/sprite/tulip.png?bloom=white"));
    ck_assert_mem_ne(&white->palette, &red->palette, sizeof red->palette);
    free(white);
    free(red);
}
END_TEST

Suite *draw_suite(void)
{
    Suite *suite = suite_create("draw");
    TCase *tests = suite_add_api_case(suite, "draw");
    tcase_add_loop_test(tests, a_strip_frame_is_the_sprite_at_its_phase, 0, ROUNDS);
    tcase_add_loop_test(tests, each_parameter_reaches_the_pixels, 0, COUNT(changes));
    tcase_add_test(tests, bloom_reaches_the_palette);
    return suite;
}
