#include "api/openapi_parameters.h"

#include "api/json.h"
#include "api/kinds.h"
#include "api/tuning.h"

#include <string.h>

#define REFERENCE_PREFIX "#/components/parameters/"
#define REFERENCE_SIZE   128
#define TUNING_KEY       "tune"

static bool is_list(const api_parameter *parameter, api_route route)
{
    return parameter->is_listed && route == API_ROUTE_SHEET;
}

/* Keys of components.parameters */

static void add_key(api_text *key, const api_parameter *parameter, api_route route)
{
    const api_parameter *first = api_parameters;
    while (strcmp(first->name, parameter->name) != 0)
        first++;

    api_text_add(key, parameter->name);
    if (is_list(parameter, route))
        api_text_add(key, "-list");
    else if (parameter != first)
        api_text_add_format(key, "-of-%s", api_route_name(route));
}

static void add_file_key(api_text *key, api_route route)
{
    api_text_add_format(key, "file-%s", api_routes[route].file);
}

/* Schemas */

static json_t *value_schema(const api_parameter *parameter)
{
    if (parameter->kind->schema)
        return parameter->kind->schema(parameter);
    return json_pack("{s:s}", "type", "string");
}

static void add_default(json_t **schema, const api_parameter *parameter)
{
    char buffer[API_WORD_MAX + 1];
    api_text value = api_text_begin(buffer, sizeof buffer);
    api_parameter_write_default(&value, parameter);

    const char *type = json_string_value(json_object_get(*schema, "type"));
    if (value.length == 0 || !type)
        return;
    bool is_text = strcmp(type, "string") == 0;
    build_set(schema, "default",
              is_text ? json_string(buffer) : json_loads(buffer, JSON_DECODE_ANY, NULL));
}

static json_t *palette_names(const api_palettes *added)
{
    json_t *names = json_array();
    for (size_t i = 0; api_palettes_name_at(added, i); i++)
        build_append(&names, json_string(api_palettes_name_at(added, i)));
    return names;
}

static json_t *single_schema(const api_context *context, const api_parameter *parameter)
{
    json_t *schema = value_schema(parameter);
    add_default(&schema, parameter);
    if (parameter->kind == &api_kind_palette)
        build_set(&schema, "examples", palette_names(&context->palettes));
    return schema;
}

static json_t *list_schema(const api_parameter *parameter)
{
    json_t *run =
        json_pack("{s:s, s:s}", "type", "string", "pattern", "^([0-9]+\\.\\.[0-9]+|all)$");
    json_t *items = json_pack("{s:[o, o]}", "anyOf", value_schema(parameter), run);
    return json_pack("{s:s, s:i, s:o}", "type", "array", "minItems", 1, "items", items);
}

/* Parameters */

static json_t *query_parameter(const api_context *context, const api_parameter *parameter,
                               api_route route)
{
    bool is_many = is_list(parameter, route);
    char buffer[API_DETAIL_SIZE];
    api_text description = api_text_begin(buffer, sizeof buffer);
    api_text_add_format(&description, "%s\n\n%s ", parameter->summary,
                        is_many ? "Takes a list, in which each item is" : "Takes");
    parameter->kind->describe(&description, parameter);
    api_text_add(&description, ".");

    json_t *json = json_pack("{s:s, s:s, s:s, s:o}", "name", parameter->name, "in", "query",
                             "description", buffer, "schema",
                             is_many ? list_schema(parameter) : single_schema(context, parameter));
    if (is_many)
        build_set(&json, "explode", json_false());
    return json;
}

/* An object in a query is spelled as its members, so this stands for any number of pairs. */
static json_t *tuning_parameter(void)
{
    json_t *members = json_pack("{s:{s:s}}", "^" TUNING_KEY "\\.", "type", "number");
    json_t *schema = json_pack("{s:s, s:o, s:b}", "type", "object", "patternProperties", members,
                               "additionalProperties", false);
    return json_pack("{s:s, s:s, s:s, s:b, s:o}", "name", TUNING_KEY, "in", "query", "description",
                     API_TUNING_SUMMARY, "explode", true, "schema", schema);
}

static json_t *species_ids(const coppice_catalog *catalog)
{
    json_t *ids = json_array();
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++)
        build_append(&ids,
                     json_string(coppice_species_describe(coppice_catalog_at(catalog, i))->id));
    return ids;
}

static json_t *preset_ids(const coppice_catalog *catalog)
{
    json_t *ids = json_array();
    for (size_t i = 0; coppice_catalog_preset_at(catalog, i); i++)
        build_append(&ids, json_string(coppice_preset_id(coppice_catalog_preset_at(catalog, i))));
    return ids;
}

/* What the route's file is named for. */
static json_t *file_parameter(const coppice_catalog *catalog, api_route route)
{
    json_t *schema = json_pack("{s:s}", "type", "string");
    if (route == API_ROUTE_SHEET)
        build_set(&schema, "pattern", json_sprintf("^[A-Za-z0-9-]{1,%d}$", API_WORD_MAX));
    else if (route == API_ROUTE_SCENE)
        build_set(&schema, "enum", preset_ids(catalog));
    else
        build_set(&schema, "enum", species_ids(catalog));
    return json_pack("{s:s, s:s, s:b, s:o}", "name", api_routes[route].file, "in", "path",
                     "required", true, "schema", schema);
}

json_t *api_openapi_all_parameters(const api_context *context)
{
    json_t *all = json_object();
    char buffer[REFERENCE_SIZE];

    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        if (api_routes[route].file) {
            api_text key = api_text_begin(buffer, sizeof buffer);
            add_file_key(&key, route);
            build_set(&all, buffer, file_parameter(context->catalog, route));
        }
        for (size_t i = 0; i < api_parameter_count; i++) {
            if (!(api_parameters[i].routes & (1U << route)))
                continue;
            api_text key = api_text_begin(buffer, sizeof buffer);
            add_key(&key, &api_parameters[i], route);
            build_set(&all, buffer, query_parameter(context, &api_parameters[i], route));
        }
    }
    build_set(&all, TUNING_KEY, tuning_parameter());
    return all;
}

/* `parameter` is NULL for the name of the route's file. */
static json_t *reference(const api_parameter *parameter, api_route route)
{
    char buffer[REFERENCE_SIZE];
    api_text target = api_text_begin(buffer, sizeof buffer);
    api_text_add(&target, REFERENCE_PREFIX);
    if (parameter)
        add_key(&target, parameter, route);
    else
        add_file_key(&target, route);
    return json_pack("{s:s}", "$ref", buffer);
}

json_t *api_openapi_parameters(api_route route, api_format format)
{
    json_t *list = json_array();
    if (api_routes[route].file)
        build_append(&list, reference(NULL, route));
    for (size_t i = 0; i < api_parameter_count; i++) {
        if (api_parameter_applies(&api_parameters[i], route, format))
            build_append(&list, reference(&api_parameters[i], route));
    }
    if (api_tuning_applies(route))
        build_append(&list, json_pack("{s:s}", "$ref", REFERENCE_PREFIX TUNING_KEY));
    return list;
}
