#include "api/parameters.h"
#include "tests/api/fixture.h"

static json_t *at(json_t *object, const char *first, const char *second)
{
    json_t *found = json_object_get(json_object_get(object, first), second);
    ck_assert_msg(found != NULL, "there is no %s in %s", second, first);
    return found;
}

static bool lists(json_t *document, json_t *references, const char *name)
{
    for (size_t i = 0; i < json_array_size(references); i++) {
        json_t *target = json_object_get(json_array_get(references, i), "$ref");
        const char *key = strrchr(json_string_value(target), '/') + 1;
        json_t *parameter = at(json_object_get(document, "components"), "parameters", key);
        if (strcmp(json_string_value(json_object_get(parameter, "in")), "query") == 0 &&
            strcmp(json_string_value(json_object_get(parameter, "name")), name) == 0)
            return true;
    }
    return false;
}

static void check_operation(json_t *document, api_route route, api_format format)
{
    char buffer[API_WORD_MAX + 1];
    api_text path = api_text_begin(buffer, sizeof buffer);
    api_route_describe(&path, route, format);
    json_t *references = at(at(document, "paths", buffer), "get", "parameters");

    for (size_t i = 0; i < api_parameter_count; i++) {
        const char *name = api_parameters[i].name;
        const api_parameter *own = api_parameter_find(name, route);
        ck_assert_msg(lists(document, references, name) ==
                          api_parameter_applies(own, route, format),
                      "%s is wrong about %s", buffer, name);
    }
}

START_TEST(each_operation_lists_what_its_route_takes)
{
    json_t *document = render_json(parse("/v1/openapi.json"));
    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        for (api_format format = 0; format < API_FORMAT_COUNT; format++) {
            if (api_route_has(route, format))
                check_operation(document, route, format);
        }
    }
    json_decref(document);
}
END_TEST

START_TEST(a_palette_that_hides_ours_is_named_once)
{
    api_named_palette own[] = {{.name = "sepia-4"}, {.name = "mine"}};
    api_palettes added = {own, 2};
    const char *expected[] = {"sepia-4", "mine", "moss-4", "dusk-8", "grove-16", "orchard-32"};

    size_t count = sizeof expected / sizeof *expected;
    for (size_t i = 0; i < count; i++)
        ck_assert_str_eq(api_palettes_name_at(&added, i), expected[i]);
    ck_assert_ptr_null(api_palettes_name_at(&added, count));
}
END_TEST

Suite *openapi_suite(void)
{
    Suite *suite = suite_create("openapi");
    TCase *tests = suite_add_api_case(suite, "openapi");
    tcase_add_test(tests, each_operation_lists_what_its_route_takes);
    tcase_add_test(tests, a_palette_that_hides_ours_is_named_once);
    return suite;
}
