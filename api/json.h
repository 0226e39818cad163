/* The JSON of replies. */
#ifndef API_JSON_H
#define API_JSON_H

#include "core/base/json_build.h"

/* Consumes `json`. The caller frees the text, which is NULL if anything failed. */
char *api_json_finish(json_t *json);

#endif
