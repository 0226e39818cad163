#include "api/routes.h"

#include "api/spelling.h"

#include <string.h>

enum {
    AS_JSON = 1U << API_FORMAT_JSON,
    AS_ATLAS = AS_JSON | 1U << API_FORMAT_PNG,
    AS_LOOP = AS_ATLAS | 1U << API_FORMAT_APNG | 1U << API_FORMAT_TILESET,
};

const api_format_shape api_formats[API_FORMAT_COUNT] = {
    [API_FORMAT_PNG] = {"png", "image/png", false},
    [API_FORMAT_JSON] = {"json", "application/json", true},
    [API_FORMAT_APNG] = {"apng", "image/apng", false},
    [API_FORMAT_TILESET] = {"tsj", "application/json", true},
};

const api_route_shape api_routes[API_ROUTE_COUNT] = {
    [API_ROUTE_SPRITE] = {"/v1/sprite", "species", AS_ATLAS, "One frame of a plant"},
    [API_ROUTE_STRIP] = {"/v1/strip", "species", AS_LOOP, "A seamless wind loop"},
    [API_ROUTE_RIG] = {"/v1/rig", "species", AS_ATLAS, "A plant in parts, for wind at run time"},
    [API_ROUTE_SHEET] = {"/v1/sheet", "name", AS_ATLAS, "Many stills in one image"},
    [API_ROUTE_SCENE] = {"/v1/scene", "preset", AS_ATLAS | 1U << API_FORMAT_APNG,
                         "A landscape that tiles left to right"},
    [API_ROUTE_SPECIES] = {"/v1/species", "species", AS_JSON, "One species' definition"},
    [API_ROUTE_CATALOG] = {.head = "/v1/species.json", .summary = "The list of species"},
    [API_ROUTE_SCHEMA] = {.head = "/v1/species.schema.json",
                          .summary = "The JSON Schema of species files"},
    [API_ROUTE_OPENAPI] = {.head = "/v1/openapi.json", .summary = "This document"},
    [API_ROUTE_SITE] = {.head = "/v1/site.json",
                        .summary = "The rev, and whether URLs need signing"},
    [API_ROUTE_HEALTH] = {.head = "/healthz", .summary = "200 while the daemon runs"},
    [API_ROUTE_READY] = {.head = "/readyz", .summary = "200 until the daemon is told to stop"},
};

const char *api_route_name(api_route route)
{
    return strrchr(api_routes[route].head, '/') + 1;
}

void api_route_describe(api_text *text, api_route route, api_format format)
{
    api_text_add(text, api_routes[route].head);
    if (api_routes[route].file)
        api_text_add_format(text, "/{%s}.%s", api_routes[route].file,
                            api_formats[format].extension);
}

static bool find_format(api_format *out, api_route route, const api_target *target)
{
    *out = API_FORMAT_JSON;
    if (!api_routes[route].file)
        return !target->stem;
    for (*out = 0; *out < API_FORMAT_COUNT; ++*out) {
        if (api_route_has(route, *out) &&
            api_spelling_equal(target->extension, api_formats[*out].extension))
            return true;
    }
    return false;
}

static void refuse_file(api_problem *problem, api_route route)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add_format(&detail, "There is no such file under '%s'. Use ", api_routes[route].head);
    if (!api_routes[route].file)
        api_text_add(&detail, api_routes[route].head);

    size_t count = (size_t)__builtin_popcount(api_routes[route].formats);
    size_t listed = 0;
    for (api_format format = 0; format < API_FORMAT_COUNT; format++) {
        if (!api_route_has(route, format))
            continue;
        api_text_add_separator(&detail, listed++, count);
        api_route_describe(&detail, route, format);
    }
    api_text_add(&detail, ".");
}

static void refuse_head(api_problem *problem, const char *head)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add(&detail, "There is no route ");
    api_text_add_quoted(&detail, head);
    api_text_add(&detail, ". Use ");

    api_guess guess = {.typed = head};
    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        api_text_add_separator(&detail, route, API_ROUTE_COUNT);
        api_route_describe(&detail, route,
                           api_route_draws(route) ? API_FORMAT_PNG : API_FORMAT_JSON);
        api_guess_consider(&guess, api_routes[route].head);
    }
    api_text_add(&detail, ".");
    api_guess_suggest(&guess, &detail);
}

bool api_route_find(api_route *route, api_format *format, api_problem *problem,
                    const api_target *target)
{
    for (*route = 0; *route < API_ROUTE_COUNT; ++*route) {
        if (!api_spelling_equal(target->head, api_routes[*route].head))
            continue;
        if (find_format(format, *route, target))
            return true;
        refuse_file(problem, *route);
        return false;
    }
    refuse_head(problem, target->head);
    return false;
}
