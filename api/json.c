#include "api/json.h"

#include <float.h>

char *api_json_finish(json_t *json)
{
    char *text = build_text(json, FLT_DIG);
    json_decref(json);
    return text;
}
