#include "api/frames.h"

#include "api/canvas.h"

#include <math.h>

/* Phaser plays a frame with no duration for ever, so even a still has one. */
#define STILL_MS 100

static int count_frames(const api_request *request)
{
    if (request->route == API_ROUTE_SHEET)
        return api_lists_product(&request->lists);
    if (api_route_loops(request->route, request->format))
        return api_options_frames(&request->options);
    return 1;
}

api_frame api_frames_begin(const api_request *request)
{
    api_frame frame = {.request = request, .count = count_frames(request), .index = -1};
    frame.options = request->options;
    frame.columns = request->options.columns;
    if (frame.columns == API_UNSET)
        frame.columns =
            request->route == API_ROUTE_SHEET ? (int)ceil(sqrt(frame.count)) : frame.count;
    return frame;
}

static coppice_canvas canvas_of(const api_frame *frame)
{
    coppice_canvas fitted = frame->fitted;
    if (frame->request->crops) {
        coppice_box crop = frame->request->crops[frame->index];
        return (coppice_canvas){crop.width, crop.height, fitted.anchor_x - crop.x,
                                fitted.anchor_y - crop.y};
    }
    return frame->options.canvas.width > 0 ? api_canvas_fix(fitted, frame->options.canvas) : fitted;
}

static void choose_plant(api_frame *frame)
{
    const api_request *request = frame->request;
    const coppice_species *species = request->species;
    if (request->route == API_ROUTE_SHEET) {
        api_lists_choose(&request->lists, &frame->options, frame->index);
        if (*frame->options.species)
            species = coppice_catalog_find(request->catalog, frame->options.species);
    }
    frame->subject = api_options_subject(&frame->options, species);
    frame->subject.tuning = &request->tuning;
    frame->fitted = coppice_subject_canvas(&frame->subject);
    frame->canvas = canvas_of(frame);
}

int api_frames_phase(int index, int count)
{
    /* Halves round up, as they do in a typed phase, so frame k is the sprite at k/frames. */
    return (2 * COPPICE_PHASE_STEPS * index + count) / (2 * count);
}

static coppice_pose pose_of(const api_frame *frame)
{
    coppice_pose pose = {
        .wind = (coppice_wind)frame->options.wind,
        .phase = frame->options.phase,
        .from_right = frame->options.wind_from,
        .sheds = frame->options.leaves,
    };
    if (api_route_loops(frame->request->route, frame->request->format))
        pose.phase = api_frames_phase(frame->index, frame->count);
    return pose;
}

bool api_frames_next(api_frame *frame)
{
    if (++frame->index >= frame->count)
        return false;

    if (frame->index % frame->columns > 0) {
        frame->x += frame->canvas.width + frame->options.padding;
    } else if (frame->index > 0) {
        frame->x = 0;
        frame->y = frame->bottom + frame->options.padding;
    }

    frame->is_new_plant = frame->index == 0 || frame->request->route == API_ROUTE_SHEET;
    if (frame->request->route == API_ROUTE_SCENE)
        frame->canvas = (coppice_canvas){frame->options.width, frame->options.height, 0, 0};
    else if (frame->is_new_plant)
        choose_plant(frame);
    frame->pose = pose_of(frame);
    if (frame->bottom < frame->y + frame->canvas.height)
        frame->bottom = frame->y + frame->canvas.height;
    return true;
}

coppice_box api_frame_box(const api_frame *frame)
{
    return (coppice_box){frame->x, frame->y, frame->canvas.width, frame->canvas.height};
}

int api_frame_duration_ms(const api_frame *frame)
{
    if (frame->request->route != API_ROUTE_STRIP)
        return STILL_MS;
    int loop = coppice_wind_duration_ms(frame->pose.wind);
    return loop * (frame->index + 1) / frame->count - loop * frame->index / frame->count;
}
