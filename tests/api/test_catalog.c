#include "tests/api/fixture.h"

#include <jansson.h>
#include <stdlib.h>

static void assert_describes(json_t *entry, const coppice_species_info *expected)
{
    coppice_species_info found;
    double height_m;
    ck_assert_int_eq(json_unpack(entry, "{s:s, s:s, s:s, s:s, s:s, s:F !}", "id", &found.id, "name",
                                 &found.name, "latin", &found.latin, "group", &found.group, "habit",
                                 &found.habit, "height_m", &height_m),
                     0);
    ck_assert_str_eq(found.id, expected->id);
    ck_assert_str_eq(found.name, expected->name);
    ck_assert_str_eq(found.latin, expected->latin);
    ck_assert_str_eq(found.group, expected->group);
    ck_assert_str_eq(found.habit, expected->habit);
    ck_assert_float_eq((float)height_m, expected->height_m);
}

START_TEST(every_species_is_listed)
{
    api_reply reply = render(parse("/v1/species.json"));
    ck_assert_str_eq(reply.content_type, "application/json");
    ck_assert_int_eq(reply.frames, 0);

    json_t *json = json_loadb((const char *)reply.body, reply.size, 0, NULL);
    ck_assert_pstr_eq(json_string_value(json_object_get(json, "rev")), context.rev);
    json_t *list = json_object_get(json, "species");
    ck_assert_uint_eq(json_array_size(list), coppice_catalog_count(context.catalog));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const coppice_species *species = coppice_catalog_at(context.catalog, i);
        assert_describes(json_array_get(list, i), coppice_species_describe(species));
    }
    json_decref(json);
    free(reply.body);
}
END_TEST

Suite *catalog_suite(void)
{
    Suite *suite = suite_create("catalog");
    tcase_add_test(suite_add_api_case(suite, "catalog"), every_species_is_listed);
    return suite;
}
