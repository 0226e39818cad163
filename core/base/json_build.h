/*
 * Builds JSON without a check at each step. A container that fails to take a value is freed and
 * becomes NULL, and NULL spreads to whatever it is put in. Values are always consumed.
 */
#ifndef CORE_BASE_JSON_BUILD_H
#define CORE_BASE_JSON_BUILD_H

#include <jansson.h>

void build_set(json_t **object, const char *key, json_t *value);
void build_append(json_t **array, json_t *value);

/*
 * Compact text for the caller to free(), with reals to this many significant digits. NULL if `json`
 * is, or memory runs out; json_dumps() can then leave out a key and still succeed.
 */
char *build_text(const json_t *json, int digits);

#endif
