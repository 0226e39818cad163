#include "api/trim.h"

#include "api/draw.h"

#include <stdlib.h>
#include <sys/param.h>

typedef struct {
    int left;
    int top;
    int right; /* just outside, as `bottom` is */
    int bottom;
} extent;

static void include_pixels(extent *used, api_image *image)
{
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = api_image_row(image, y);
        bool is_within = y >= used->top && y < used->bottom;
        for (int x = 0; x < image->width; x++) {
            if (is_within && x == used->left)
                x = used->right - 1;
            else if (row[x])
                *used = (extent){MIN(used->left, x), MIN(used->top, y), MAX(used->right, x + 1),
                                 MAX(used->bottom, y + 1)};
        }
    }
}

/* Every phase of a loop shares one crop, so that a strip's frames are its sprites. */
static coppice_box crop_of(const coppice_sprite *sprite, const api_frame *frame, api_image *scratch)
{
    coppice_pose pose = frame->pose;
    bool loops = frame->request->route != API_ROUTE_SHEET && pose.phase != COPPICE_PHASE_REST &&
                 pose.wind != COPPICE_WIND_STILL;
    extent used = {.left = scratch->width, .top = scratch->height};
    for (int step = 0; step < (loops ? COPPICE_PHASE_STEPS : 1); step++) {
        pose.phase = loops ? step : pose.phase;
        coppice_sprite_draw(sprite, pose, api_image_row(scratch, 0), scratch->stride);
        include_pixels(&used, scratch);
    }

    /* No image can be empty. */
    if (used.right == 0)
        return (coppice_box){frame->fitted.anchor_x, frame->fitted.anchor_y, 1, 1};
    return (coppice_box){used.left, used.top, used.right - used.left, used.bottom - used.top};
}

static bool measure_plant(coppice_box *out, const api_frame *frame)
{
    coppice_subject subject = api_draw_subject(frame);
    coppice_sprite *sprite = NULL;
    api_image *scratch = api_image_create(frame->fitted.width, frame->fitted.height);
    bool has_room = scratch && coppice_sprite_create(&sprite, &subject) == COPPICE_OK;
    if (has_room)
        *out = crop_of(sprite, frame, scratch);
    coppice_sprite_destroy(sprite);
    free(scratch);
    return has_room;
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
