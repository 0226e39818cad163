/* The JSON of replies. */
#ifndef API_JSON_H
#define API_JSON_H

#include "core/base/json_build.h"
#include "core/coppice.h"

/* Consumes `json`. The caller frees the text, which is NULL if anything failed. */
char *api_json_finish(json_t *json);

/* Each number is multiplied by `scale`. NULL when memory runs out. */
json_t *api_json_box(coppice_box box, int scale);
json_t *api_json_point(int x, int y, int scale);

#endif
