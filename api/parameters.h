/*
 * The parameter table, which drives parsing, limits, the cache key and the help text.
 *
 * A new parameter is a field in api_options and a row in parameters.c. A new sort of value is an
 * api_kind in kinds.c.
 */
#ifndef API_PARAMETERS_H
#define API_PARAMETERS_H

#include "api/options.h"
#include "api/routes.h"

typedef struct api_kind api_kind;

typedef struct {
    const char *word;
    const char *synonym; /* may be NULL */
} api_keyword;

typedef struct {
    const char *name;
    const char *summary; /* a sentence for the help text */
    const api_kind *kind;
    size_t offset;     /* of its field in api_options */
    unsigned routes;   /* those that take it: bit n is api_route n */
    bool unkeyed;      /* it never changes a reply's bytes */
    bool is_listed;    /* a sheet takes a list of it */
    bool is_of_stills; /* an animated file does not take it */
    bool is_of_loops;  /* only the frames of a wind loop take it */

    /* Each kind reads those of the rest that it needs. */
    int min;
    int max;
    const api_keyword *keywords; /* indexed by value, from 0 to max */
    const char *default_text;
    int default_number;
} api_parameter;

/* In the order of the canonical request. */
extern const api_parameter api_parameters[];
extern const size_t api_parameter_count;

/* Takes any spelling of a name. Of two with that name, it is the route's. NULL if there is none. */
const api_parameter *api_parameter_find(const char *name, api_route route);

bool api_parameter_applies(const api_parameter *parameter, api_route route, api_format format);

/* Whether `name` is one that clients add to get past caches, and that we ignore. */
bool api_parameter_is_cache_buster(const char *name);

/* Appends the one spelling of its default, if it has one. */
void api_parameter_write_default(api_text *text, const api_parameter *parameter);

/* Gives every field its default. */
void api_options_reset(api_options *options);

#endif
