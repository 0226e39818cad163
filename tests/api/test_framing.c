#include "tests/api/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#define ROUNDS 40

typedef struct {
    picture image;
    int anchor_x;
    int anchor_y;
} anchored;

static anchored render_anchored(api_request request)
{
    api_reply reply = render(request);
    anchored sprite = {decode(reply.body, reply.size), reply.anchor_x, reply.anchor_y};
    free(reply.body);
    return sprite;
}

/* Clear beyond the image. */
static uint32_t pixel_from_anchor(anchored sprite, int x, int y)
{
    x += sprite.anchor_x;
    y += sprite.anchor_y;
    bool is_inside = x >= 0 && x < sprite.image.width && y >= 0 && y < sprite.image.height;
    return is_inside ? sprite.image.pixels[y * sprite.image.width + x] : 0;
}

static bool lies_within(anchored part, anchored whole)
{
    for (int y = -part.anchor_y; y < part.image.height - part.anchor_y; y++) {
        for (int x = -part.anchor_x; x < part.image.width - part.anchor_x; x++) {
            if (pixel_from_anchor(part, x, y) != pixel_from_anchor(whole, x, y))
                return false;
        }
    }
    return true;
}

static void assert_same_about_the_anchor(anchored framed, const char *target)
{
    anchored fitted = render_anchored(parse("%s", target));
    ck_assert_msg(lies_within(framed, fitted) && lies_within(fitted, framed), "%s", target);
    free(fitted.image.pixels);
}

static const char *random_target(int index)
{
    static const char *const extras[] = {"", "shadow=cast", "shadow=cast&light=right",
                                         "scale=2&shadow=under", "damage=felled"};
    static char target[API_TARGET_MAX];
    random_start(index);
    snprintf(target, sizeof target, "/v1/sprite/%s&%s", random_plant(),
             extras[index % COUNT(extras)]);
    return target;
}

static bool has_paint(picture image, int first, int step, int count)
{
    for (int i = 0; i < count; i++) {
        if (alpha_of(image.pixels[first + i * step]) > 0)
            return true;
    }
    return false;
}

START_TEST(trim_loses_every_clear_edge_and_no_pixel)
{
    const char *target = random_target(_i);
    anchored trimmed = render_anchored(parse("%s&trim=1", target));
    assert_same_about_the_anchor(trimmed, target);

    picture image = trimmed.image;
    ck_assert(has_paint(image, 0, 1, image.width));
    ck_assert(has_paint(image, (image.height - 1) * image.width, 1, image.width));
    ck_assert(has_paint(image, 0, image.width, image.height));
    ck_assert(has_paint(image, image.width - 1, image.width, image.height));
    free(image.pixels);
}
END_TEST

START_TEST(an_empty_frame_is_trimmed_to_one_pixel)
{
    picture image = render_picture(parse("/v1/sprite/poppy.png?layer=wood&trim=1"));
    ck_assert_int_eq(image.width * image.height, 1);
    free(image.pixels);
}
END_TEST

START_TEST(a_trimmed_strip_holds_the_trimmed_sprites)
{
    enum {
        FRAMES = 5
    };
    random_start(_i);
    const char *plant = random_plant();
    const char *look = "trim=1&leaves=1&shadow=cast&inks=6&palette=grove-16&outline=dark";
    anchored strip = render_anchored(parse("/v1/strip/%s&%s&frames=%d", plant, look, FRAMES));
    for (int k = 0; k < FRAMES; k++) {
        anchored sprite =
            render_anchored(parse("/v1/sprite/%s&%s&phase=%f", plant, look, (double)k / FRAMES));
        ck_assert_int_eq(sprite.image.width * FRAMES, strip.image.width);
        ck_assert_msg(lies_within(sprite, strip), "frame %d of %s", k, plant);
        strip.anchor_x += sprite.image.width;
        free(sprite.image.pixels);
    }
    free(strip.image.pixels);
}
END_TEST

START_TEST(the_canvas_that_a_refusal_names_is_the_least_that_fits)
{
    const char *target = random_target(_i);
    api_problem problem = refusal("%s&canvas=1x1", target);
    assert_contains(problem.detail, "at least ");
    char *rest;
    long width = strtol(strstr(problem.detail, "at least ") + strlen("at least "), &rest, 10);
    long height = strtol(rest + 1, NULL, 10);
    refusal("%s&canvas=%ldx%ld", target, width - 1, height);
    refusal("%s&canvas=%ldx%ld", target, width, height - 1);

    api_request request = parse("%s&canvas=%ldx%ld", target, width, height);
    anchored fixed = render_anchored(request);
    ck_assert_int_eq(fixed.image.width, width * request.options.scale);
    ck_assert_int_eq(fixed.image.height, height * request.options.scale);
    assert_same_about_the_anchor(fixed, target);
    free(fixed.image.pixels);
}
END_TEST

static const char *const standing[] = {"oak.png?", "poppy.png?size=16",
                                       "oak.png?size=32&shadow=cast"};

START_TEST(a_canvas_has_one_anchor)
{
    anchored sprite = render_anchored(parse("/v1/sprite/canvas=128x128/%s", standing[_i]));
    ck_assert_int_eq(sprite.anchor_x, 64);
    ck_assert_int_eq(sprite.anchor_y, 112);
    free(sprite.image.pixels);
}
END_TEST

Suite *framing_suite(void)
{
    Suite *suite = suite_create("framing");
    TCase *tests = suite_add_api_case(suite, "framing");
    tcase_add_loop_test(tests, trim_loses_every_clear_edge_and_no_pixel, 0, ROUNDS);
    tcase_add_test(tests, an_empty_frame_is_trimmed_to_one_pixel);
    tcase_add_loop_test(tests, a_trimmed_strip_holds_the_trimmed_sprites, 0, ROUNDS);
    tcase_add_loop_test(tests, the_canvas_that_a_refusal_names_is_the_least_that_fits, 0, ROUNDS);
    tcase_add_loop_test(tests, a_canvas_has_one_anchor, 0, COUNT(standing));
    return suite;
}
