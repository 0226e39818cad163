#include "api/json.h"

#include <float.h>

char *api_json_finish(json_t *json)
{
    char *text = build_text(json, FLT_DIG);
    json_decref(json);
    return text;
}

json_t *api_json_box(coppice_box box, int scale)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "x", box.x * scale, "y", box.y * scale, "w",
                     box.width * scale, "h", box.height * scale);
}

json_t *api_json_point(int x, int y, int scale)
{
    return json_pack("{s:i, s:i}", "x", x * scale, "y", y * scale);
}
