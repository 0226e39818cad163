/* The messages with which a request's parts are refused. Each fills `problem`. */
#ifndef API_REFUSALS_H
#define API_REFUSALS_H

#include "api/parameters.h"
#include "core/coppice.h"

void api_refuse_species(api_problem *problem, const coppice_catalog *catalog, const char *typed);
void api_refuse_preset(api_problem *problem, const coppice_catalog *catalog, const char *typed);
void api_refuse_name(api_problem *problem, api_route route, api_format format, const char *typed);
void api_refuse_repeat(api_problem *problem, const api_parameter *parameter);
void api_refuse_value(api_problem *problem, const api_parameter *parameter, const char *typed);
void api_refuse_range(api_problem *problem, const api_parameter *parameter, const char *typed);

/* Ends a sentence that has said what a value must be. */
void api_refusal_add_found(api_text *detail, const char *typed);

/* Of the sprites in a sheet. */
void api_refuse_count(api_problem *problem);

#endif
