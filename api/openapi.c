#include "api/openapi.h"

#include "api/json.h"
#include "api/openapi_parameters.h"
#include "api/openapi_responses.h"

#define NAME_SIZE 128

/* From /v1/openapi.json to the root, under whatever host and prefix the client sees. */
#define SERVER_URL ".."

static const char description[] =
    "Turns a URL into a pixel-art plant.\n\n"
    "Each query parameter may go in the path instead, before the file's name: "
    "`/v1/sprite/seed=7/oak.png` is `/v1/sprite/oak.png?seed=7`. Prefer that behind a CDN.\n\n"
    "In a sheet's lists, `1..8` is a range of whole numbers, and `all` is every season, age, "
    "decay or damage.";

/* Such as "strip_as_apng" or "species_json": client generators name functions for it. */
static json_t *operation_id(api_route route, api_format format)
{
    char buffer[NAME_SIZE];
    api_text id = api_text_begin(buffer, sizeof buffer);
    api_text_add(&id, api_route_name(route));
    if (api_routes[route].file)
        api_text_add_format(&id, "_as_%s", api_formats[format].extension);
    for (char *letter = buffer; *letter; letter++) {
        if (*letter == '.')
            *letter = '_';
    }
    return json_string(buffer);
}

static json_t *operation(api_route route, api_format format)
{
    json_t *json = json_object();
    build_set(&json, "operationId", operation_id(route, format));
    build_set(&json, "summary", json_string(api_routes[route].summary));
    build_set(&json, "parameters", api_openapi_parameters(route, format));
    build_set(&json, "responses", api_openapi_responses(route, format));
    return json;
}

static json_t *paths(void)
{
    json_t *json = json_object();
    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        for (api_format format = 0; format < API_FORMAT_COUNT; format++) {
            bool exists =
                api_routes[route].file ? api_route_has(route, format) : format == API_FORMAT_JSON;
            if (!exists)
                continue;
            char buffer[NAME_SIZE];
            api_text path = api_text_begin(buffer, sizeof buffer);
            api_route_describe(&path, route, format);
            build_set(&json, buffer, json_pack("{s:o}", "get", operation(route, format)));
        }
    }
    return json;
}

static json_t *info(const api_context *context)
{
    json_t *license = json_pack("{s:s, s:s}", "name", "MIT", "identifier", "MIT");
    return json_pack("{s:s, s:o, s:s, s:o}", "title", "Coppice", "version",
                     json_sprintf("1+%s", context->rev), "description", description, "license",
                     license);
}

char *api_openapi_json(const api_context *context)
{
    json_t *components = api_openapi_response_components();
    build_set(&components, "parameters", api_openapi_all_parameters(context));

    json_t *document = json_pack("{s:s}", "openapi", "3.1.0");
    build_set(&document, "info", info(context));
    build_set(&document, "servers", json_pack("[{s:s}]", "url", SERVER_URL));
    build_set(&document, "paths", paths());
    build_set(&document, "components", components);
    return api_json_finish(document);
}
