#include "tests/api/fixture.h"

#include <png.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define TARGET_SIZE (2 * API_TARGET_MAX) /* room to go over the limit */

api_context context;

static coppice_catalog *catalog;
static unsigned random_state;

static void set_up(void)
{
    coppice_error error = {0};
    ck_assert_msg(coppice_catalog_create(&catalog, &error) == COPPICE_OK, "%s", error.message);
    context = api_context_make(catalog, (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
}

static void tear_down(void)
{
    coppice_catalog_destroy(catalog);
}

TCase *suite_add_api_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_case(suite, name);
    tcase_add_unchecked_fixture(tests, set_up, tear_down);
    return tests;
}

typedef struct {
    api_request request;
    api_problem problem;
} outcome;

static outcome expect(bool acceptance, const char *format, va_list arguments)
{
    char target[TARGET_SIZE];
    vsnprintf(target, sizeof target, format, arguments);

    outcome result = {0};
    bool accepted = api_request_parse(&result.request, &result.problem, &context, target);
    ck_assert_msg(accepted == acceptance, "%.200s: %s", target,
                  accepted ? "accepted" : result.problem.detail);
    return result;
}

api_request parse(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    outcome result = expect(true, format, arguments);
    va_end(arguments);
    return result.request;
}

api_problem refusal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    outcome result = expect(false, format, arguments);
    va_end(arguments);
    return result.problem;
}

api_reply render(api_request request)
{
    api_renderer *renderer = api_renderer_create(&context);
    ck_assert_ptr_nonnull(renderer);
    api_reply reply;
    ck_assert_int_eq(api_render(&reply, renderer, &request), COPPICE_OK);
    api_renderer_destroy(renderer);
    return reply;
}

picture decode(const uint8_t *file, size_t size)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_memory(&png, file, size));
    ck_assert(png.format & PNG_FORMAT_FLAG_COLORMAP);

    png.format = PNG_FORMAT_RGBA;
    uint32_t *pixels = malloc(PNG_IMAGE_SIZE(png));
    ck_assert(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    ck_assert_int_eq(png.warning_or_error, 0);
    return (picture){.width = (int)png.width, .height = (int)png.height, .pixels = pixels};
}

json_t *render_json(api_request request)
{
    api_reply reply = render(request);
    ck_assert_str_eq(reply.content_type, "application/json");
    json_t *json = json_loadb((const char *)reply.body, reply.size, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_ptr_nonnull(json);
    free(reply.body);
    return json;
}

picture render_picture(api_request request)
{
    api_reply reply = render(request);
    picture image = decode(reply.body, reply.size);
    free(reply.body);
    return image;
}

int alpha_of(uint32_t pixel)
{
    return ((const uint8_t *)&pixel)[3];
}

void random_start(int index)
{
    random_state = (unsigned)index;
}

int random_between(int low, int high)
{
    return low + rand_r(&random_state) % (high - low + 1);
}

const char *random_species(void)
{
    int index = random_between(0, (int)coppice_catalog_count(catalog) - 1);
    return coppice_species_describe(coppice_catalog_at(catalog, (size_t)index))->id;
}

const char *random_plant(void)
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
