#include "api/key.h"
#include "tests/api/fixture.h"
#include "tests/support/species_texts.h"

#include <stdlib.h>

#define OAK   "/v1/sprite/oak.png"
#define STEPS 1000

static bool same_key(api_request left, api_request right)
{
    uint8_t keys[2][API_KEY_SIZE];
    api_request_key(keys[0], &context, &left);
    api_request_key(keys[1], &context, &right);
    return memcmp(keys[0], keys[1], API_KEY_SIZE) == 0;
}

static bool same_bytes(api_reply left, api_reply right)
{
    bool is_same = left.size == right.size && memcmp(left.body, right.body, left.size) == 0;
    free(left.body);
    free(right.body);
    return is_same;
}

static const struct {
    const char *target;
    const char *location;
} spellings[] = {
    {OAK "?tune.trunk.girth=0.09", "tune.trunk.girth=0.09/oak.png"},
    {OAK "?TUNE.Trunk.Girth=+9e-2", "tune.trunk.girth=0.09/oak.png"},
    {OAK "?tune.trunk.girth=.0900000000004", "tune.trunk.girth=0.09/oak.png"},
    {"/v1/sprite/tune.trunk.girth=0.090/oak.png", "../tune.trunk.girth=0.09/oak.png"},
    {OAK "?tune.limbs.rise=-0.5&seed=2&tune.crown.width=2.0",
     "seed=2/tune.crown.width=2/tune.limbs.rise=-0.5/oak.png"},
    {OAK "?tune.limbs.rise=-0", "tune.limbs.rise=0/oak.png"},
    {OAK "?tune.whorls.low-droop=30.1", "tune.whorls.low_droop=30.1/oak.png"},
    {OAK "?tune.l_system.cap=32767.9", "tune.l_system.cap=32767.9/oak.png"},
    {OAK "?tune.trunk.stilts=0&tune.seasons.winter.leaves=0", "oak.png"},
    {"/v1/sheet/a.png?species=oak,elm&tune.trunk.stilts=0", "species=oak,elm/a.png"},
    {"/v1/sheet/a.png?species=oak,fir&tune.seasons.winter.leaves=0",
     "species=oak,fir/tune.seasons.winter.leaves=0/a.png"},
    {OAK "?tune.ages.old.trunk.stilts=0", "tune.ages.old.trunk.stilts=0/oak.png"},
};

START_TEST(a_tuning_has_one_spelling)
{
    char location[API_LOCATION_SIZE];
    api_request request = parse("%s", spellings[_i].target);
    api_request_location(location, &request);
    ck_assert_str_eq(location, spellings[_i].location);
}
END_TEST

START_TEST(the_key_follows_the_tuning)
{
    api_request tuned = parse(OAK "?tune.trunk.girth=0.09");
    ck_assert(same_key(tuned, parse("/v1/sprite/tune.trunk.girth=0.090/oak.png")));
    ck_assert(!same_key(tuned, parse(OAK "?tune.trunk.girth=0.090001")));
    ck_assert(!same_key(tuned, parse(OAK)));
}
END_TEST

static const struct {
    const char *target;
    const char *mention;
} faults[] = {
    {OAK "?tune.trunk.grith=0.1", "Did you mean 'tune.trunk.girth'?"},
    {OAK "?tune.ages.old.trunk.grith=0.1", "Did you mean 'tune.ages.old.trunk.girth'?"},
    {OAK "?tune.method=1", "'tune.method' names no number"},
    {OAK "?tune.=1", "names no number"},
    {OAK "?tune.trunk.girth=0.21", "must be a decimal from 0.005 to 0.2, but is '0.21'."},
    {OAK "?tune.trunk.lean=-0.0000001", "must be a decimal from 0 to 0.3"},
    {OAK "?tune.trunk.lean=", "but is empty."},
    {OAK "?tune.trunk.lean=nan", "must be a decimal"},
    {OAK "?tune.trunk.lean=1e308", "must be a decimal"},
    {OAK "?tune.trunk.lean=0&tune.TRUNK.lean=0", "'tune.trunk.lean' is repeated"},
    {OAK "?tune=1", "or tune.{field}."},
    {"/v1/scene/pond.png?tune.trunk.lean=0", "is not a parameter of /v1/scene"},
    {OAK "?size=256&scale=6&tune.crown.width=3", "The image would be"},
    {OAK "?canvas=128x128&tune.crown.width=3", "'canvas' must be at least"},
};

START_TEST(a_bad_tuning_is_refused)
{
    api_problem problem = refusal("%s", faults[_i].target);
    ck_assert_int_eq(problem.status, API_BAD_REQUEST);
    assert_contains(problem.detail, faults[_i].mention);
}
END_TEST

/* The colours are longer in the one spelling. */
START_TEST(a_spelling_too_long_for_a_url_is_refused)
{
    char buffer[API_TARGET_MAX + 1];
    api_text target = api_text_begin(buffer, sizeof buffer);
    api_text_add(&target, OAK "?palette=000");
    for (int i = 1; i < COPPICE_SWATCHES_MAX; i++)
        api_text_add_format(&target, ",%03x", i);
    coppice_field field = coppice_field_find("ages.sapling.weber_penn.branches.stem.length");
    for (int i = 0; i < 52; i++, field = coppice_field_after(field)) {
        coppice_field_info info = coppice_field_describe(field);
        api_text_add_format(&target, "&tune.%s=%g", info.path, info.most);
    }
    ck_assert(!target.truncated);
    assert_contains(refusal("%s", buffer).detail, "once it is percent-encoded");
}
END_TEST

/* Gives a random choice of fields random values, as parameters and as members of a file. */
static void choose_settings(api_text *query, api_text *members, int odds)
{
    int count = 0;
    for (coppice_field field = COPPICE_NO_FIELD;
         (field = coppice_field_after(field)) != COPPICE_NO_FIELD && count < 50;) {
        coppice_field_info info = coppice_field_describe(field);
        bool is_of_an_age = strncmp(info.path, "ages.", strlen("ages.")) == 0;
        if (random_between(0, is_of_an_age ? 4 * odds : odds) > 0)
            continue;
        double share = (double)random_between(1, STEPS - 1) / STEPS;
        double value = info.least + share * (info.most - info.least);
        api_text_add_format(query, "&tune.%s=%.9f", info.path, value);
        api_text_add_format(members, ", '%s': %.9f", info.path, value);
        count++;
    }
}

START_TEST(a_tuning_draws_as_a_file_of_its_values_does)
{
    static const char *const routes[] = {"sprite", "strip", "rig", "sheet"};
    static const char *const ages[] = {"mature", "sapling", "young", "old"};
    random_start(_i);
    const char *id = _i == 0 ? "dragon-blood-tree" : random_species();
    char buffers[2][API_TARGET_MAX];
    api_text query = api_text_begin(buffers[0], sizeof buffers[0]);
    api_text file = api_text_begin(buffers[1], sizeof buffers[1]);
    api_text_add_format(&file, "{'format': 1, 'id': 'mine', 'extends': '%s'", id);
    choose_settings(&query, &file, 15);
    api_text_add(&file, "}");

    api_context built_in = context;
    coppice_catalog *catalog = catalog_of(TEXTS(file.bytes));
    context = api_context_make(catalog, (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
    for (int i = 0; i < COUNT(ages); i++) {
        const char *route = routes[(_i + i) % COUNT(routes)];
        api_request tuned = parse("/v1/%s/%s.png?age=%s%s", route, id, ages[i], query.bytes);
        ck_assert(
            same_bytes(render(tuned), render(parse("/v1/%s/mine.png?age=%s", route, ages[i]))));
    }
    context = built_in;
    coppice_catalog_destroy(catalog);
}
END_TEST

START_TEST(a_tuning_changes_the_image)
{
    ck_assert(!same_bytes(render(parse(OAK)), render(parse(OAK "?tune.trunk.girth=0.15"))));
}
END_TEST

START_TEST(a_definition_takes_a_tuning)
{
    json_t *json = render_json(
        parse("/v1/species/oak.json?tune.trunk.girth=0.09&tune.ages.old.limbs.angle=20"));
    double girth;
    double taper;
    double angle;
    ck_assert_int_eq(json_unpack(json, "{s:{s:F, s:F}, s:{s:{s:{s:F}}}}", "trunk", "girth", &girth,
                                 "taper", &taper, "ages", "old", "limbs", "angle", &angle),
                     0);
    ck_assert_double_eq(girth, 0.09);
    ck_assert_double_eq(angle, 20);
    json_decref(json);
}
END_TEST

/* Follows a dotted path through the schema's properties and references. */
static json_t *schema_at(json_t *schema, char *path)
{
    json_t *node = schema;
    for (char *key; (key = strsep(&path, "."));) {
        node = json_object_get(json_object_get(node, "properties"), key);
        const char *reference = json_string_value(json_object_get(node, "$ref"));
        if (reference) {
            const char *list = strstr(reference, "#/definitions/") ? "definitions" : "properties";
            node = json_object_get(json_object_get(schema, list), strrchr(reference, '/') + 1);
        }
    }
    return node;
}

START_TEST(the_schema_gives_each_field_its_range)
{
    json_t *schema = render_json(parse("/v1/species.schema.json"));
    for (coppice_field field = COPPICE_NO_FIELD;
         (field = coppice_field_after(field)) != COPPICE_NO_FIELD;) {
        coppice_field_info info = coppice_field_describe(field);
        ck_assert_int_eq(coppice_field_find(info.path), field);
        double least;
        double most;
        double usual;
        json_t *methods;
        ck_assert_int_eq(json_unpack(schema_at(schema, info.path), "{s:F, s:F, s:F, s:o}",
                                     "minimum", &least, "maximum", &most, "default", &usual,
                                     "x-methods", &methods),
                         0);
        ck_assert((float)least == info.least && (float)most == info.most);
        ck_assert(least <= usual && usual <= most);
        ck_assert_uint_gt(json_array_size(methods), 0);
    }
    json_decref(schema);
}
END_TEST

Suite *tuning_suite(void)
{
    Suite *suite = suite_create("tuning");
    TCase *tests = suite_add_api_case(suite, "tuning");
    tcase_add_loop_test(tests, a_tuning_has_one_spelling, 0, COUNT(spellings));
    tcase_add_test(tests, the_key_follows_the_tuning);
    tcase_add_loop_test(tests, a_bad_tuning_is_refused, 0, COUNT(faults));
    tcase_add_test(tests, a_spelling_too_long_for_a_url_is_refused);
    tcase_add_loop_test(tests, a_tuning_draws_as_a_file_of_its_values_does, 0, 24);
    tcase_add_test(tests, a_tuning_changes_the_image);
    tcase_add_test(tests, a_definition_takes_a_tuning);
    tcase_add_test(tests, the_schema_gives_each_field_its_range);
    return suite;
}
