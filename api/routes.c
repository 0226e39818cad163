#include "api/routes.h"

#include "api/spelling.h"

#include <string.h>

const api_route_shape api_routes[API_ROUTE_COUNT] = {
    [API_ROUTE_SPRITE] = {.head = "/v1/sprite", .extension = "png"},
    [API_ROUTE_STRIP] = {.head = "/v1/strip", .extension = "png"},
    [API_ROUTE_CATALOG] = {.head = "/v1/species.json"},
    [API_ROUTE_HEALTH] = {.head = "/healthz"},
};

void api_route_describe(api_text *text, api_route route)
{
    api_text_add(text, api_routes[route].head);
    if (api_routes[route].extension)
        api_text_add_format(text, "/{species}.%s", api_routes[route].extension);
}

static bool file_fits(const api_route_shape *shape, const api_target *target)
{
    if (!shape->extension)
        return !target->stem;
    return api_spelling_equal(target->extension, shape->extension);
}

static void refuse(api_problem *problem, const api_target *target, bool head_is_known)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add(&detail, head_is_known ? "There is no such file under " : "There is no route ");
    api_text_add_quoted(&detail, target->head, strlen(target->head));
    api_text_add(&detail, ". Use ");

    api_guess guess = {.typed = target->head};
    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        api_text_add_separator(&detail, route, API_ROUTE_COUNT);
        api_route_describe(&detail, route);
        api_guess_consider(&guess, api_routes[route].head);
    }
    api_text_add(&detail, ".");
    if (!head_is_known)
        api_guess_suggest(&guess, &detail);
}

bool api_route_find(api_route *out, api_problem *problem, const api_target *target)
{
    bool head_is_known = false;
    for (api_route route = 0; route < API_ROUTE_COUNT; route++) {
        if (!api_spelling_equal(target->head, api_routes[route].head))
            continue;
        head_is_known = true;
        if (file_fits(&api_routes[route], target)) {
            *out = route;
            return true;
        }
    }
    refuse(problem, target, head_is_known);
    return false;
}
