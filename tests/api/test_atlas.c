#include "tests/api/fixture.h"

#include <jansson.h>
#include <stdlib.h>

#define ROUNDS 12

/* `path` is keys and array indices, parted by dots. */
static json_t *at(json_t *json, const char *path)
{
    char keys[128];
    snprintf(keys, sizeof keys, "%s", path);
    for (char *rest = keys; rest;) {
        const char *key = strsep(&rest, ".");
        json = json_is_array(json) ? json_array_get(json, strtoul(key, NULL, 10))
                                   : json_object_get(json, key);
    }
    ck_assert_msg(json != NULL, "no %s", path);
    return json;
}

static int number_at(json_t *json, const char *path)
{
    ck_assert(json_is_integer(at(json, path)));
    return (int)json_integer_value(at(json, path));
}

static const char *text_at(json_t *json, const char *path)
{
    return json_string_value(at(json, path));
}

static json_t *frame_at(json_t *atlas, int index)
{
    char path[32];
    snprintf(path, sizeof path, "frames.%d", index);
    return at(atlas, path);
}

/* The greatest difference in any channel between a frame of an atlas's image and a sprite. */
static int frame_error(picture whole, json_t *frame, picture sprite)
{
    int left = number_at(frame, "frame.x");
    int top = number_at(frame, "frame.y");
    ck_assert_int_eq(number_at(frame, "frame.w"), sprite.width);
    ck_assert_int_eq(number_at(frame, "frame.h"), sprite.height);
    ck_assert(left + sprite.width <= whole.width && top + sprite.height <= whole.height);

    int worst = 0;
    for (int y = 0; y < sprite.height; y++) {
        const uint8_t *ours = (const uint8_t *)(whole.pixels + (top + y) * whole.width + left);
        const uint8_t *theirs = (const uint8_t *)(sprite.pixels + y * sprite.width);
        for (int i = 0; i < 4 * sprite.width; i++)
            worst = abs(ours[i] - theirs[i]) > worst ? abs(ours[i] - theirs[i]) : worst;
    }
    free(sprite.pixels);
    return worst;
}

START_TEST(a_strips_atlas_finds_each_frame_in_the_image_that_it_names)
{
    random_start(_i);
    int frames = random_between(1, 12);
    int columns = random_between(1, 6);
    int padding = random_between(0, 3);
    const char *species = random_species();
    static const char *const framings[] = {"trim=0", "trim=1", "canvas=120x160&shadow=under"};
    char look[64];
    char query[128];
    snprintf(look, sizeof look, "size=24&scale=%d&%s", 1 + _i % 2, framings[_i % COUNT(framings)]);
    snprintf(query, sizeof query, "%s&frames=%d&columns=%d&padding=%d", look, frames, columns,
             padding);

    json_t *atlas = render_json(parse("/v1/strip/%s.json?%s", species, query));
    api_request named = parse("/v1/strip/%s?%s", text_at(atlas, "meta.image"), query);
    ck_assert_int_eq(named.rev, API_REV_CURRENT);
    picture strip = render_picture(named);
    ck_assert_int_eq(number_at(atlas, "meta.size.w"), strip.width);
    ck_assert_int_eq(number_at(atlas, "meta.size.h"), strip.height);
    ck_assert_uint_eq(json_array_size(at(atlas, "animations.wind")), (size_t)frames);
    ck_assert_int_eq(number_at(atlas, "meta.frameTags.0.to"), frames - 1);

    int duration = 0;
    for (int k = 0; k < frames; k++) {
        picture sprite = render_picture(
            parse("/v1/sprite/%s.png?%s&phase=%f", species, look, (double)k / frames));
        ck_assert_int_eq(frame_error(strip, frame_at(atlas, k), sprite), 0);
        duration += number_at(frame_at(atlas, k), "duration");
    }
    ck_assert_int_eq(duration, coppice_wind_duration_ms(COPPICE_WIND_BREEZE));
    free(strip.pixels);
    json_decref(atlas);
}
END_TEST

START_TEST(a_sprites_atlas_gives_its_facts)
{
    static const char *const framings[] = {"trim=0", "trim=1", "canvas=200x120"};
    const char *plant = "seed=a\"b&age=young&size=100&scale=2";
    json_t *atlas = render_json(parse("/v1/sprite/oak.json?%s&%s", plant, framings[_i]));
    api_reply image = render(parse("/v1/sprite/oak.png?%s&%s", plant, framings[_i]));
    json_t *facts = at(atlas, "meta.coppice");

    ck_assert_str_eq(text_at(atlas, "meta.scale"), "1");
    ck_assert_str_eq(text_at(facts, "rev"), context.rev);
    ck_assert_str_eq(text_at(facts, "parameters.seed"), "a\"b");
    ck_assert_double_eq_tol(json_real_value(at(facts, "height_m")), 15, 1e-4);
    ck_assert_int_eq(number_at(facts, "anchor.x"), image.anchor_x);
    ck_assert_double_eq_tol(json_real_value(at(atlas, "frames.0.anchor.y")) *
                                number_at(atlas, "meta.size.h"),
                            image.anchor_y, 1e-3);
    ck_assert_str_eq(text_at(facts, "palette.0.role"), "transparent");
    ck_assert_str_eq(text_at(facts, "palette.6.role"), "bark");
    ck_assert_str_eq(text_at(facts, "palette.7.role"), "leaf");

    int left = number_at(facts, "collision.x");
    int width = number_at(facts, "collision.w");
    ck_assert(left < image.anchor_x && left + width > image.anchor_x);
    ck_assert_int_lt(width, number_at(atlas, "meta.size.w") / 4);
    free(image.body);
    json_decref(atlas);
}
END_TEST

/* The worst error over a sheet, each of whose frames is asked for by the parameters it gives. */
static int sheet_error(const char *query, int count)
{
    json_t *atlas = render_json(parse("/v1/sheet/level.json?%s", query));
    picture sheet = render_picture(parse("/v1/sheet/%s?%s", text_at(atlas, "meta.image"), query));
    ck_assert_uint_eq(json_object_size(at(atlas, "frames")), (size_t)count);

    int worst = 0;
    for (int k = 0; k < count; k++) {
        json_t *plant =
            at(json_array_get(at(atlas, "meta.coppice.frames"), (size_t)k), "parameters");
        picture sprite = render_picture(
            parse("/v1/sprite/%s.png?seed=%s&size=%d&season=%s&age=%s&decay=%d&damage=%s",
                  text_at(plant, "species"), text_at(plant, "seed"), number_at(plant, "size"),
                  text_at(plant, "season"), text_at(plant, "age"), number_at(plant, "decay"),
                  text_at(plant, "damage")));
        int error = frame_error(sheet, frame_at(atlas, k), sprite);
        worst = error > worst ? error : worst;
    }
    free(sheet.pixels);
    json_decref(atlas);
    return worst;
}

START_TEST(a_sheet_holds_every_combination_exactly)
{
    ck_assert_int_eq(
        sheet_error("species=oak,Scots+Pine&seed=1..2,x&size=16,40&season=all&padding=1", 48), 0);
    ck_assert_int_eq(
        sheet_error("species=birch&age=all&damage=none,felled&decay=0,5&columns=3", 16), 0);
}
END_TEST

START_TEST(a_sheet_of_too_many_colours_merges_near_ones)
{
    int error =
        sheet_error("species=oak,birch,maple,cherry,willow,spruce,larch,beech,jacaranda,aspen,"
                    "redwood,fir&season=all&decay=0,3&size=40",
                    96);
    ck_assert_int_gt(error, 0);
    ck_assert_int_le(error, 24);
}
END_TEST

START_TEST(a_sheets_last_list_changes_fastest)
{
    json_t *atlas = render_json(parse("/v1/sheet/oak.json?season=winter,spring&seed=-1..0&size=8"));
    ck_assert_str_eq(text_at(atlas, "meta.coppice.frames.1.parameters.species"), "oak");
    ck_assert_str_eq(text_at(atlas, "meta.coppice.frames.1.parameters.seed"), "-1");
    ck_assert_str_eq(text_at(atlas, "meta.coppice.frames.1.parameters.season"), "spring");
    ck_assert_str_eq(text_at(atlas, "meta.coppice.frames.2.parameters.seed"), "0");
    json_decref(atlas);
}
END_TEST

START_TEST(a_tileset_divides_its_image_evenly)
{
    char query[64];
    snprintf(query, sizeof query, "frames=7&columns=3&padding=2&scale=2&trim=%d", _i);
    json_t *tileset = render_json(parse("/v1/strip/oak.tsj?%s", query));
    picture strip = render_picture(parse("/v1/strip/%s?%s", text_at(tileset, "image"), query));
    int spacing = number_at(tileset, "spacing");

    ck_assert_int_eq(3 * (number_at(tileset, "tilewidth") + spacing) - spacing, strip.width);
    ck_assert_int_eq(3 * (number_at(tileset, "tileheight") + spacing) - spacing, strip.height);
    ck_assert_int_eq(number_at(tileset, "imagewidth"), strip.width);
    ck_assert_int_eq(number_at(tileset, "columns"), 3);
    ck_assert_int_eq(number_at(tileset, "tiles.0.animation.6.tileid"), 6);
    free(strip.pixels);
    json_decref(tileset);
}
END_TEST

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* The data of the next chunk of this name at or after `*offset`, or NULL. */
static const uint8_t *next_chunk(api_reply file, size_t *offset, const char *name)
{
    enum {
        LENGTH = 4,
        NAME = 4,
        CRC = 4
    };
    while (*offset < file.size) {
        const uint8_t *chunk = file.body + *offset;
        *offset += LENGTH + NAME + big_endian(chunk) + CRC;
        if (memcmp(chunk + LENGTH, name, NAME) == 0)
            return chunk + LENGTH + NAME;
    }
    return NULL;
}

START_TEST(an_animation_holds_the_sprites_of_its_loop)
{
    enum {
        FRAMES = 4,
        SIGNATURE = 8,
        HEADER = 8,
        SEQUENCE = 4
    };
    api_reply film = render(parse("/v1/strip/oak.apng?frames=%d&scale=2&wind=strong", FRAMES));
    ck_assert_str_eq(film.content_type, "image/apng");
    free(decode(film.body, film.size).pixels);

    size_t offset = SIGNATURE;
    ck_assert_uint_eq(big_endian(next_chunk(film, &offset, "acTL")), FRAMES);
    for (uint32_t k = 0; k < FRAMES; k++) {
        const uint8_t *control = next_chunk(film, &offset, "fcTL");
        ck_assert_uint_eq(big_endian(control), k ? 2 * k - 1 : 0);
        ck_assert_uint_eq(big_endian(control + 20), 1200U << 16 | FRAMES * 1000U);

        const uint8_t *data = next_chunk(film, &offset, k ? "fdAT" : "IDAT");
        api_reply still =
            render(parse("/v1/sprite/oak.png?scale=2&wind=strong&phase=%f", (double)k / FRAMES));
        size_t still_offset = SIGNATURE;
        const uint8_t *expected = next_chunk(still, &still_offset, "IDAT");
        ck_assert_mem_eq(data + (k ? SEQUENCE : 0), expected, big_endian(expected - HEADER));
        free(still.body);
    }
    ck_assert_ptr_null(next_chunk(film, &offset, "fcTL"));
    free(film.body);
}
END_TEST

START_TEST(a_species_route_gives_its_definition)
{
    json_t *definition = render_json(parse("/v1/species/Scots_Pine.json"));
    ck_assert_str_eq(text_at(definition, "latin"), "Pinus sylvestris");
    ck_assert(json_is_object(at(definition, "crown")));
    json_decref(definition);
}
END_TEST

Suite *atlas_suite(void)
{
    Suite *suite = suite_create("atlas");
    TCase *tests = suite_add_api_case(suite, "formats");
    tcase_add_loop_test(tests, a_strips_atlas_finds_each_frame_in_the_image_that_it_names, 0,
                        ROUNDS);
    tcase_add_loop_test(tests, a_sprites_atlas_gives_its_facts, 0, 3);
    tcase_add_test(tests, a_sheet_holds_every_combination_exactly);
    tcase_add_test(tests, a_sheet_of_too_many_colours_merges_near_ones);
    tcase_add_test(tests, a_sheets_last_list_changes_fastest);
    tcase_add_loop_test(tests, a_tileset_divides_its_image_evenly, 0, 2);
    tcase_add_test(tests, an_animation_holds_the_sprites_of_its_loop);
    tcase_add_test(tests, a_species_route_gives_its_definition);
    return suite;
}
