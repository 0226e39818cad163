#include "api/trim.h"

#include "api/draw.h"

#include <stdlib.h>

/* Every phase of a loop shares one crop, so that a strip's frames are its sprites. */
static bool measure_plant(coppice_box *out, const api_frame *frame)
{
    coppice_sprite *owned = NULL;
    const coppice_sprite *sprite = api_draw_plant(&owned, frame);
    bool whole_loop = frame->request->route != API_ROUTE_SHEET;
    bool is_measured =
        sprite && coppice_sprite_bounds(out, sprite, frame->pose, whole_loop) == COPPICE_OK;
    coppice_sprite_destroy(owned);

    /* No image can be empty. */
    if (is_measured && out->width == 0)
        *out = (coppice_box){frame->fitted.anchor_x, frame->fitted.anchor_y, 1, 1};
    return is_measured;
}

coppice_box *api_trim_measure(const api_request *request)
{
    api_frame frame = api_frames_begin(request);
    coppice_box *crops = calloc((size_t)frame.count, sizeof *crops);
    while (crops && api_frames_next(&frame)) {
        if (frame.is_new_plant && !measure_plant(&crops[frame.index], &frame)) {
            free(crops);
            return NULL;
        }
    }
    return crops;
}
