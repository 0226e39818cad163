/*
 * Builds JSON without a check at each step. A container that fails to take a value is freed and
 * becomes NULL, and NULL spreads to whatever it is put in. Values are always consumed.
 */
#ifndef API_JSON_H
#define API_JSON_H

#include <jansson.h>

void api_json_set(json_t **object, const char *key, json_t *value);
void api_json_append(json_t **array, json_t *value);

/* Consumes `json`. The caller frees the text, which is NULL if anything failed. */
char *api_json_finish(json_t *json);

#endif
