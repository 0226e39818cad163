#include "api/trim.h"

#include "api/draw.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

typedef struct {
    int left;
    int top;
    int right; /* just outside, as `bottom` is */
    int bottom;
} extent;

static bool is_clear(const uint8_t *pixels, int count)
{
    return count <= 0 || (pixels[0] == 0 && memcmp(pixels, pixels + 1, (size_t)count - 1) == 0);
}

/* Looks only outside what is known to be used, which after the first phase seldom grows. */
static void include_pixels(extent *used, api_image *image)
{
    for (int y = 0; y < image->height; y++) {
        const uint8_t *row = api_image_row(image, y);
        if (y < used->top || y >= used->bottom) {
            if (is_clear(row, image->width))
                continue;
            used->top = MIN(used->top, y);
            used->bottom = MAX(used->bottom, y + 1);
        }
        while (!is_clear(row, used->left))
            used->left--;
        while (!is_clear(row + used->right, image->width - used->right))
            used->right++;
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
    coppice_sprite *owned = NULL;
    const coppice_sprite *sprite = api_draw_plant(&owned, frame);
    api_image *scratch = api_image_create(frame->fitted.width, frame->fitted.height);
    bool has_room = sprite && scratch;
    if (has_room)
        *out = crop_of(sprite, frame, scratch);
    coppice_sprite_destroy(owned);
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
