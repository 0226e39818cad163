#include "api/request.h"

#include "api/kinds.h"
#include "api/layout.h"

#include <string.h>
#include <strings.h>

static void refuse_species(api_problem *problem, const coppice_catalog *catalog, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add(&detail, "There is no species ");
    api_text_add_quoted(&detail, typed, strlen(typed));
    api_text_add_format(&detail, ". %s lists them all.", api_routes[API_ROUTE_CATALOG].head);

    api_guess guess = {.typed = typed};
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++)
        api_guess_consider(&guess, coppice_species_describe(coppice_catalog_at(catalog, i))->id);
    api_guess_suggest(&guess, &detail);
}

static bool read_species(api_request *request, api_problem *problem, const coppice_catalog *catalog,
                         const char *typed)
{
    char buffer[API_TARGET_MAX + 1];
    api_text id = api_text_begin(buffer, sizeof buffer);
    api_spelling_add_folded(&id, typed);

    request->species = coppice_catalog_find(catalog, id.bytes);
    if (!request->species)
        refuse_species(problem, catalog, typed);
    return request->species != NULL;
}

static void refuse_name(api_problem *problem, api_route route, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_quoted(&detail, typed, strlen(typed));
    api_text_add(&detail, " is not a parameter of ");
    api_route_describe(&detail, route);
    api_text_add(&detail, ", which takes ");

    const char *names[API_PARAMETERS_MAX];
    size_t count = 0;
    for (size_t i = 0; i < api_parameter_count; i++) {
        if (api_parameter_applies(&api_parameters[i], route))
            names[count++] = api_parameters[i].name;
    }

    api_guess guess = {.typed = typed};
    for (size_t i = 0; i < count; i++) {
        api_text_add_separator(&detail, i, count);
        api_text_add(&detail, names[i]);
        api_guess_consider(&guess, names[i]);
    }
    api_text_add(&detail, count > 0 ? "." : "none.");

    /* Another route's parameter is no slip of the finger. */
    if (!api_parameter_find(typed))
        api_guess_suggest(&guess, &detail);
}

static void refuse_repeat(api_problem *problem, const api_parameter *parameter)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail, "'%s' is repeated. Give it once, in the path or in the query.",
                        parameter->name);
}

static void refuse_value(api_problem *problem, const api_parameter *parameter, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail, "'%s' must be ", parameter->name);
    parameter->kind->describe(&detail, parameter);
    api_text_add(&detail, ", but is ");
    if (*typed)
        api_text_add_quoted(&detail, typed, strlen(typed));
    else
        api_text_add(&detail, "empty");
    api_text_add(&detail, ".");

    if (parameter->kind->offer) {
        api_guess guess = {.typed = typed};
        parameter->kind->offer(&guess, parameter);
        api_guess_suggest(&guess, &detail);
    }
}

static bool read_options(api_request *request, api_problem *problem, const api_target *target)
{
    bool given[API_PARAMETERS_MAX] = {false};
    api_options_reset(&request->options);

    for (int i = 0; i < target->pair_count; i++) {
        const api_pair *pair = &target->pairs[i];
        if (api_parameter_is_cache_buster(pair->name))
            continue;

        const api_parameter *parameter = api_parameter_find(pair->name);
        if (!parameter || !api_parameter_applies(parameter, request->route)) {
            refuse_name(problem, request->route, pair->name);
            return false;
        }
        if (given[parameter - api_parameters]) {
            refuse_repeat(problem, parameter);
            return false;
        }
        given[parameter - api_parameters] = true;
        if (!*pair->value || !parameter->kind->read(&request->options, parameter, pair->value)) {
            refuse_value(problem, parameter, pair->value);
            return false;
        }
    }
    api_options_normalise(&request->options, request->route);
    return true;
}

static api_rev_match match_rev(const char *typed, const char *current)
{
    if (!*typed)
        return API_REV_NONE;
    return strcasecmp(typed, current) == 0 ? API_REV_CURRENT : API_REV_OTHER;
}

bool api_request_parse(api_request *out, api_problem *problem, const api_context *context,
                       const char *target)
{
    api_target pieces;
    if (!api_target_split(&pieces, problem, target))
        return false;

    *out = (api_request){.depth = pieces.depth};
    if (!api_route_find(&out->route, problem, &pieces))
        return false;
    if (pieces.stem && !read_species(out, problem, context->catalog, pieces.stem))
        return false;
    if (!read_options(out, problem, &pieces))
        return false;
    out->rev = match_rev(out->options.rev, context->rev);

    if (!out->species)
        return true;
    api_layout layout = api_layout_plan(out);
    return api_layout_check(&layout, problem, context->max_pixels);
}
