/* The parameters named "tune.{field}", each of which changes one number of a species. */
#ifndef API_TUNING_H
#define API_TUNING_H

#include "api/request.h"

#define API_TUNING_NAME "tune.{field}"
#define API_TUNING_SUMMARY                                                                         \
    "Changes one number of the species, as in tune.trunk.girth=0.09. "                             \
    "/v1/species.schema.json gives the fields and their ranges."

bool api_tuning_applies(api_route route);

/* Whether a parameter's name, in any spelling, is one of these. */
bool api_tuning_is_named(const char *name);

/* Returns false, and fills `problem`, if the field or the value is not allowed, or is a repeat. */
bool api_tuning_add(coppice_tuning *tuning, api_problem *problem, const api_pair *pair);

/* Drops the settings that none of the request's species would notice. */
void api_tuning_normalise(api_request *request);

/* Appends the one spelling, as folders of a path. */
void api_tuning_write(api_text *text, const coppice_tuning *tuning);

#endif
