#include "api/sheet.h"

#include <string.h>

#include "api/key.h"
#include "api/refusals.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

bool api_sheet_check_name(api_problem *problem, const api_text *name, const char *typed)
{
    if (!name->truncated && name->length > 0 && strspn(name->bytes, NAME_LETTERS) == name->length)
        return true;

    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail,
                        "A sheet's name must be 1 to %d letters, digits and hyphens, but is ",
                        API_WORD_MAX);
    api_text_add_quoted(&detail, typed);
    api_text_add(&detail, ".");
    return false;
}

static const api_parameter *species_parameter(void)
{
    return api_parameter_find("species", API_ROUTE_SHEET);
}

/* NULL if there is no such species. Its name is left in `options`. */
static const coppice_species *find_listed(api_options *options, const api_request *request,
                                          const api_parameter *species, int index)
{
    api_lists_choose_item(&request->lists, options, species, index);
    return coppice_catalog_find(request->catalog, options->species);
}

bool api_sheet_check(const api_request *request, api_problem *problem)
{
    const api_parameter *species = species_parameter();
    int listed = api_lists_count(&request->lists, species);
    if (listed == 0 && !request->species) {
        return api_problem_refuse(problem, API_BAD_REQUEST,
                                  "A sheet needs 'species', unless it is named for one.");
    }
    if (listed > 1 && request->options.map == API_MAP_INDEX) {
        return api_problem_refuse(problem, API_BAD_REQUEST,
                                  "'map=index' takes one species, since each has its own inks.");
    }

    for (int i = 0; i < listed; i++) {
        api_options options;
        if (!find_listed(&options, request, species, i)) {
            api_refuse_species(problem, request->catalog, options.species);
            return false;
        }
    }
    return api_request_check_length(request, problem);
}

const coppice_species *api_sheet_species_at(const api_request *request, int index)
{
    const api_parameter *species = species_parameter();
    api_options options;
    if (index < api_lists_count(&request->lists, species))
        return find_listed(&options, request, species, index);
    return index == 0 ? request->species : NULL;
}
