#include "api/refusals.h"

#include "api/kinds.h"
#include "api/lists.h"
#include "api/tuning.h"

#include <string.h>

void api_refuse_species(api_problem *problem, const coppice_catalog *catalog, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add(&detail, "There is no species ");
    api_text_add_quoted(&detail, typed);
    api_text_add_format(&detail, ". %s lists them all.", api_routes[API_ROUTE_CATALOG].head);

    api_guess guess = {.typed = typed};
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++)
        api_guess_consider(&guess, coppice_species_describe(coppice_catalog_at(catalog, i))->id);
    api_guess_suggest(&guess, &detail);
}

void api_refuse_preset(api_problem *problem, const coppice_catalog *catalog, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add(&detail, "There is no scene ");
    api_text_add_quoted(&detail, typed);
    api_text_add(&detail, ". Use ");

    size_t count = 0;
    while (coppice_catalog_preset_at(catalog, count))
        count++;
    api_guess guess = {.typed = typed};
    for (size_t i = 0; i < count; i++) {
        const char *id = coppice_preset_id(coppice_catalog_preset_at(catalog, i));
        api_text_add_separator(&detail, i, count);
        api_text_add(&detail, id);
        api_guess_consider(&guess, id);
    }
    api_text_add(&detail, ".");
    api_guess_suggest(&guess, &detail);
}

void api_refuse_name(api_problem *problem, api_route route, api_format format, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_quoted(&detail, typed);
    api_text_add(&detail, " is not a parameter of ");
    api_route_describe(&detail, route, format);
    api_text_add(&detail, ", which takes ");

    const char *names[API_PARAMETERS_MAX + 1];
    size_t count = 0;
    for (size_t i = 0; i < api_parameter_count; i++) {
        if (api_parameter_applies(&api_parameters[i], route, format))
            names[count++] = api_parameters[i].name;
    }
    if (api_tuning_applies(route))
        names[count++] = API_TUNING_NAME;

    api_guess guess = {.typed = typed};
    for (size_t i = 0; i < count; i++) {
        api_text_add_separator(&detail, i, count);
        api_text_add(&detail, names[i]);
        api_guess_consider(&guess, names[i]);
    }
    api_text_add(&detail, count > 0 ? "." : "none.");

    /* Another route's parameter is no slip of the finger. */
    if (!api_parameter_find(typed, route) && !api_tuning_is_named(typed))
        api_guess_suggest(&guess, &detail);
}

void api_refuse_repeat(api_problem *problem, const api_parameter *parameter)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail, "'%s' is repeated. Give it once, in the path or in the query.",
                        parameter->name);
}

void api_refusal_add_found(api_text *detail, const char *typed)
{
    api_text_add(detail, ", but is ");
    if (*typed)
        api_text_add_quoted(detail, typed);
    else
        api_text_add(detail, "empty");
    api_text_add(detail, ".");
}

void api_refuse_value(api_problem *problem, const api_parameter *parameter, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail, "'%s' must be ", parameter->name);
    parameter->kind->describe(&detail, parameter);
    api_refusal_add_found(&detail, typed);

    if (parameter->kind->offer) {
        api_guess guess = {.typed = typed};
        parameter->kind->offer(&guess, parameter);
        api_guess_suggest(&guess, &detail);
    }
}

void api_refuse_range(api_problem *problem, const api_parameter *parameter, const char *typed)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(
        &detail, "A range in '%s' must be two whole numbers, the lower first, as in 1..8, but is ",
        parameter->name);
    api_text_add_quoted(&detail, typed);
    api_text_add(&detail, ".");
}

void api_refuse_count(api_problem *problem)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(
        &detail, "A sheet may hold at most %d sprites, one for each combination of its lists.",
        API_SPRITES_MAX);
}
