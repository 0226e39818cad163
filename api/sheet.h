/* What only a sheet has: a name of the client's choosing, and a list of species. */
#ifndef API_SHEET_H
#define API_SHEET_H

#include "api/request.h"

/* Each returns false, and fills `problem`, if it finds a fault. `name` is `typed`, folded. */
bool api_sheet_check_name(api_problem *problem, const api_text *name, const char *typed);
bool api_sheet_check(const api_request *request, api_problem *problem);

/* Of a checked request: those that it lists, or else the one of its name. NULL past the last. */
const coppice_species *api_sheet_species_at(const api_request *request, int index);

#endif
