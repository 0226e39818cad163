#include "api/json.h"

#include "core/base/dump.h"

#include <float.h>

static void abandon(json_t **container)
{
    json_decref(*container);
    *container = NULL;
}

void api_json_set(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0)
        abandon(object);
}

void api_json_append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0)
        abandon(array);
}

char *api_json_finish(json_t *json)
{
    char *text = dump_json(json, FLT_DIG);
    json_decref(json);
    return text;
}
