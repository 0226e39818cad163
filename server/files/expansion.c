#include "server/files/expansion.h"

#include "api/entry.h"
#include "api/refusals.h"
#include "api/spelling.h"
#include "server/files/target.h"

#include <string.h>

/* A line is at most this long before its lists are expanded, and after. */
#define TEXT_SIZE (2 * API_TARGET_MAX)

#define TOO_LONG "the request is too long"
#define TOO_MANY "the list stands for more than a million requests; split it"

/* Where a list lies in a line. */
typedef struct {
    const api_parameter *parameter;
    size_t start;
    size_t length;
} list_place;

static bool refuse(expansion *self, const char *reason)
{
    return api_problem_refuse(self->problem, API_BAD_REQUEST, reason);
}

static bool has_route(const char *text, api_route route)
{
    const char *head = api_routes[route].head;

    return strncasecmp(text + target_prefix_length(text), head, strlen(head)) == 0;
}

/* The species: a first word that is no path, or the stem of a path's file. */
static list_place find_species(const char *text)
{
    list_place place = {.parameter = api_parameter_find("species", API_ROUTE_SHEET)};
    size_t prefix = target_prefix_length(text);

    if (text[prefix] != '/') {
        place.length = strcspn(text, "\t");
        return place;
    }
    place.start = prefix + strcspn(text + prefix, "?\t");
    while (text[place.start - 1] != '/')
        place.start--;
    place.length = has_route(text, API_ROUTE_SCENE) ? 0 : strcspn(text + place.start, ".?\t");
    return place;
}

/* What comes before a name says whether it is a word, in the path or in the query. */
static size_t value_length(const char *value, char before_name)
{
    if (before_name == '\t')
        return strcspn(value, "\t");
    return strcspn(value, before_name == '/' ? "/?\t" : "&\t");
}

/* The first value after `from` that a sheet would take a list of, less a scene's species. */
static list_place find_parameter(const char *text, size_t from)
{
    for (const char *equals = text + from; (equals = strchr(equals, '=')); equals++) {
        char buffer[API_WORD_MAX + 1];
        api_text name = api_text_begin(buffer, sizeof buffer);
        const char *start = equals;

        while (start > text && !strchr("/?&\t", start[-1]))
            start--;
        api_text_add_trimmed(&name, start, (size_t)(equals - start));

        const api_parameter *parameter = api_parameter_find(name.bytes, API_ROUTE_SHEET);
        if (start == text || !parameter || !parameter->is_listed ||
            api_spelling_equal(name.bytes, "species"))
            continue;

        const char *value = equals + 1;
        return (list_place){parameter, (size_t)(value - text), value_length(value, start[-1])};
    }
    return (list_place){0};
}

static bool expand_from(expansion *self, const char *text, size_t from);

static bool substitute(expansion *self, const char *text, list_place place, const char *item)
{
    char buffer[TEXT_SIZE];
    api_text changed = api_text_begin(buffer, sizeof buffer);
    bool is_species = api_spelling_equal(place.parameter->name, "species");

    api_text_add_bytes(&changed, text, place.start);
    api_text_add(&changed, item);

    size_t from = is_species ? 0 : changed.length;
    api_text_add(&changed, text + place.start + place.length);
    return changed.truncated ? refuse(self, TOO_LONG) : expand_from(self, buffer, from);
}

static bool expand_entry(expansion *self, const char *text, list_place place, api_entry *entry,
                         bool is_alone)
{
    if (entry->sort == API_ENTRY_BAD_RANGE) {
        api_refuse_range(self->problem, place.parameter, entry->text);
        return false;
    }
    if (!is_alone && strchr(entry->text, '='))
        return refuse(self, "a list holds '='; part parameters with a space or '&', not a comma");
    if ((size_t)entry->count > self->room)
        return refuse(self, TOO_MANY);

    for (long i = 0; i < entry->count; i++) {
        if (!substitute(self, text, place, api_entry_item(entry, place.parameter, i)))
            return false;
    }
    return true;
}

static bool expand_list(expansion *self, const char *text, list_place place)
{
    char buffer[API_ENTRY_SIZE];
    api_text list = api_text_begin(buffer, sizeof buffer);
    api_entry entry;

    api_text_add_bytes(&list, text + place.start, place.length);
    if (list.truncated)
        return refuse(self, TOO_LONG);

    for (const char *rest = list.bytes; rest;) {
        rest = api_entry_read(&entry, place.parameter, rest);
        if (!expand_entry(self, text, place, &entry, !strchr(list.bytes, ',')))
            return false;
    }
    return true;
}

static bool visit(expansion *self, const char *text)
{
    if (self->room == 0)
        return refuse(self, TOO_MANY);

    self->room--;
    return self->visit(text, self->payload);
}

static bool expand_from(expansion *self, const char *text, size_t from)
{
    list_place place = find_parameter(text, from);

    return place.parameter ? expand_list(self, text, place) : visit(self, text);
}

static bool expand_catalog(expansion *self, const char *text, list_place place)
{
    for (size_t i = 0; i < coppice_catalog_count(self->catalog); i++) {
        const coppice_species *species = coppice_catalog_at(self->catalog, i);

        if (!substitute(self, text, place, coppice_species_describe(species)->id))
            return false;
    }
    return true;
}

static size_t count_of(const char *text, char letter)
{
    size_t count = 0;

    for (; *text; text++)
        count += *text == letter;
    return count;
}

bool expansion_run(expansion *self, const char *text)
{
    /* Each parameter may be a level of recursion. */
    if (count_of(text, '=') > API_PARAMETERS_MAX)
        return refuse(self, "the request has too many parameters");

    /* A sheet's lists are its own. */
    if (has_route(text, API_ROUTE_SHEET))
        return visit(self, text);

    list_place species = find_species(text);
    if (species.length == strlen("all") &&
        strncasecmp(text + species.start, "all", species.length) == 0)
        return expand_catalog(self, text, species);
    return species.length > 0 ? expand_list(self, text, species) : expand_from(self, text, 0);
}
