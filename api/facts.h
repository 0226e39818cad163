/* What an atlas says under meta.coppice: which plants it shows, and in which inks. */
#ifndef API_FACTS_H
#define API_FACTS_H

#include "api/json.h"
#include "api/request.h"

/* Grows the plants, except for a scene's. The caller owns the result; NULL means no memory. */
json_t *api_facts_json(const api_context *context, const api_request *request);

#endif
