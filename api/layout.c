#include "api/layout.h"

#include "api/canvas.h"
#include "api/frames.h"

#include <sys/param.h>

api_layout api_layout_plan(const api_request *request)
{
    int scale = request->options.scale;
    api_layout layout = {0};
    for (api_frame frame = api_frames_begin(request); api_frames_next(&frame); layout.frames++) {
        coppice_canvas canvas = frame.canvas;
        if (canvas.width * canvas.height > layout.frame.width * layout.frame.height)
            layout.frame = canvas;
        layout.width = MAX(layout.width, (frame.x + canvas.width) * scale);
        layout.height = frame.bottom * scale;
    }
    if (request->route == API_ROUTE_RIG) {
        layout.width *= COPPICE_RIG_SPAN;
        layout.height *= COPPICE_RIG_SPAN;
    }
    return layout;
}

static const char *remedy(const api_request *request, bool too_many_pixels)
{
    if (request->options.canvas.width > 0 && too_many_pixels)
        return "Lower 'canvas' or 'scale', or ask for fewer frames";
    if (request->route == API_ROUTE_SPRITE || request->route == API_ROUTE_RIG)
        return "Lower 'size' or 'scale'";
    if (request->route == API_ROUTE_SCENE)
        return "Lower 'width', 'height' or 'scale', or ask for fewer frames";
    if (!too_many_pixels)
        return "Change 'columns', or lower 'size' or 'scale'";
    if (request->route == API_ROUTE_SHEET)
        return "Lower 'size' or 'scale', or shorten the lists";
    return "Lower 'size', 'scale' or 'frames'";
}

static bool check_canvas(const api_request *request, api_problem *problem)
{
    api_size given = request->options.canvas;
    api_size needed = {0};
    for (api_frame frame = api_frames_begin(request); api_frames_next(&frame);) {
        api_size least = api_canvas_needed(frame.fitted);
        needed = (api_size){MAX(needed.width, least.width), MAX(needed.height, least.height)};
    }
    if (given.width >= needed.width && given.height >= needed.height)
        return true;

    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(
        &detail,
        "'canvas' must be at least %dx%d for this request, but is %dx%d. Enlarge it, or "
        "lower 'size'.",
        needed.width, needed.height, given.width, given.height);
    return false;
}

bool api_layout_check(const api_request *request, api_problem *problem, size_t max_pixels)
{
    if (request->options.canvas.width > 0 && !check_canvas(request, problem))
        return false;

    api_layout layout = api_layout_plan(request);
    int width = request->format == API_FORMAT_APNG ? layout.frame.width * request->options.scale
                                                   : layout.width;
    bool too_many_pixels = (size_t)layout.width * (size_t)layout.height > max_pixels;
    if (width <= API_SIDE_MAX && layout.height <= API_SIDE_MAX && !too_many_pixels)
        return true;

    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail,
                        "The image %s be %d x %d pixels, and the limits are %d a side and %zu "
                        "in all. %s.",
                        request->route == API_ROUTE_RIG ? "could" : "would", layout.width,
                        layout.height, API_SIDE_MAX, max_pixels, remedy(request, too_many_pixels));
    return false;
}
