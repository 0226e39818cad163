#include "api/canvas.h"

#include <sys/param.h>

/* One row in this many lies beyond the anchor, for roots and shadows. */
#define ROWS_PER_MARGIN_ROW 8

static bool hangs(coppice_canvas fitted)
{
    return fitted.anchor_y < fitted.height / 4;
}

coppice_canvas api_canvas_fix(coppice_canvas fitted, api_size size)
{
    int margin = size.height / ROWS_PER_MARGIN_ROW;
    return (coppice_canvas){
        .width = size.width,
        .height = size.height,
        .anchor_x = size.width / 2,
        .anchor_y = hangs(fitted) ? margin : size.height - margin,
    };
}

api_size api_canvas_needed(coppice_canvas fitted)
{
    int above = fitted.anchor_y;
    int below = fitted.height - fitted.anchor_y;
    int margin = hangs(fitted) ? above : below;
    int body = fitted.height - margin;
    int height_for_body = body + (body - 1) / (ROWS_PER_MARGIN_ROW - 1);
    int reach = MAX(fitted.anchor_x, fitted.width - fitted.anchor_x);
    int width = reach + MAX(fitted.anchor_x, reach - 1);
    return (api_size){width, MAX(height_for_body, margin * ROWS_PER_MARGIN_ROW)};
}
