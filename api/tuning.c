#include "api/tuning.h"

#include "api/kinds.h"
#include "api/refusals.h"
#include "api/sheet.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define PREFIX      "tune."
#define AGES_PREFIX "ages."
#define MILLION     1000000

bool api_tuning_applies(api_route route)
{
    return route == API_ROUTE_SPECIES || (api_route_draws(route) && route != API_ROUTE_SCENE);
}

bool api_tuning_is_named(const char *name)
{
    return strncasecmp(name, PREFIX, strlen(PREFIX)) == 0;
}

static coppice_field find_field(const char *typed)
{
    char path[COPPICE_PATH_SIZE];
    api_text text = api_text_begin(path, sizeof path);
    api_spelling_add_folded(&text, typed);
    for (char *hyphen = path; (hyphen = strchr(hyphen, '-'));)
        *hyphen = '_';
    return text.truncated ? COPPICE_NO_FIELD : coppice_field_find(path);
}

/* Each age repeats every field, and to weigh them all would hold up the thread that parses. */
static bool is_of_the_same_age(const char *path, const char *typed)
{
    size_t length = strlen(AGES_PREFIX);
    if (strncmp(path, AGES_PREFIX, length) == 0)
        return strncasecmp(path, typed, length + 1) == 0;
    return strncasecmp(typed, AGES_PREFIX, length) != 0;
}

static void refuse_field(api_problem *problem, const char *name)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_quoted(&detail, name);
    api_text_add_format(&detail, " names no number that can be tuned. %s lists them.",
                        api_routes[API_ROUTE_SCHEMA].head);

    api_guess guess = {.typed = name + strlen(PREFIX)};
    coppice_field nearest = COPPICE_NO_FIELD;
    for (coppice_field field = COPPICE_NO_FIELD;
         (field = coppice_field_after(field)) != COPPICE_NO_FIELD;) {
        coppice_field_info info = coppice_field_describe(field);
        if (is_of_the_same_age(info.path, guess.typed) && api_guess_consider(&guess, info.path))
            nearest = field;
    }
    if (nearest != COPPICE_NO_FIELD)
        api_text_add_format(&detail, " Did you mean '" PREFIX "%s'?",
                            coppice_field_describe(nearest).path);
}

static void refuse_value(api_problem *problem, coppice_field field, const char *typed)
{
    coppice_field_info info = coppice_field_describe(field);
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail, "'" PREFIX "%s' must be a decimal from %g to %g", info.path,
                        info.least, info.most);
    api_refusal_add_found(&detail, typed);
}

static void refuse_repeat(api_problem *problem, coppice_field field)
{
    char name[sizeof PREFIX + COPPICE_PATH_SIZE];
    api_text text = api_text_begin(name, sizeof name);
    api_text_add_format(&text, PREFIX "%s", coppice_field_describe(field).path);
    api_refuse_repeat(problem, &(api_parameter){.name = name});
}

_Static_assert(COPPICE_SETTINGS_MAX >= API_PARAMETERS_MAX, "every parameter may be a setting");

bool api_tuning_add(coppice_tuning *tuning, api_problem *problem, const api_pair *pair)
{
    coppice_field field = find_field(pair->name + strlen(PREFIX));
    int count = tuning->count;
    double value;
    if (field == COPPICE_NO_FIELD)
        refuse_field(problem, pair->name);
    else if (!api_decimal_read(&value, pair->value) ||
             coppice_tuning_set(tuning, field, value) != COPPICE_OK)
        refuse_value(problem, field, pair->value);
    else if (tuning->count == count)
        refuse_repeat(problem, field);
    else
        return true;
    return false;
}

void api_tuning_normalise(api_request *request)
{
    coppice_tuning *tuning = &request->tuning;
    bool changes[COPPICE_SETTINGS_MAX] = {false};
    const coppice_species *species;
    for (int index = 0; (species = api_sheet_species_at(request, index)); index++) {
        for (int i = 0; i < tuning->count; i++)
            changes[i] = changes[i] || !coppice_species_has(species, tuning->settings[i]);
    }

    int kept = 0;
    for (int i = 0; i < tuning->count; i++) {
        if (changes[i])
            tuning->settings[kept++] = tuning->settings[i];
    }
    tuning->count = kept;
}

static void write_decimal(api_text *text, double decimal)
{
    size_t millionths = (size_t)(fabs(decimal) * MILLION + 0.5);
    api_text_add(text, decimal < 0 ? "-" : "");
    api_text_add_fraction(text, millionths, MILLION);
}

void api_tuning_write(api_text *text, const coppice_tuning *tuning)
{
    for (int i = 0; i < tuning->count; i++) {
        api_text_add(text, PREFIX);
        api_text_add(text, coppice_field_describe(tuning->settings[i].field).path);
        api_text_add(text, "=");
        write_decimal(text, coppice_setting_decimal(tuning->settings[i]));
        api_text_add(text, "/");
    }
}
