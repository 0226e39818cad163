/* JSON to text. */
#ifndef CORE_BASE_DUMP_H
#define CORE_BASE_DUMP_H

#include <jansson.h>

/*
 * Compact text for the caller to free(), with reals to this many significant digits. NULL if `json`
 * is, or memory runs out; json_dumps() can then leave out a key and still succeed.
 */
char *dump_json(const json_t *json, int digits);

#endif
