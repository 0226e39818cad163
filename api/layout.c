#include "api/layout.h"

#include <assert.h>

coppice_subject api_layout_subject(const api_request *request)
{
    assert(request->species);
    return (coppice_subject){
        .species = request->species,
        .size = request->options.size,
        .season = (coppice_season)request->options.season,
        .turn = request->options.turn,
        .has_snow = request->options.snow != API_UNSET,
        .snow = request->options.snow == API_UNSET ? 0 : request->options.snow,
        .age = (coppice_age)request->options.age,
        .decay = request->options.decay,
        .damage = (coppice_damage)request->options.damage,
        .overgrowth = (coppice_overgrowth)request->options.overgrowth,
        .bloom = (coppice_bloom)request->options.bloom,
    };
}

api_layout api_layout_plan(const api_request *request)
{
    const api_options *options = &request->options;
    coppice_subject subject = api_layout_subject(request);

    api_layout layout = {
        .frame = coppice_subject_canvas(&subject),
        .frames = request->route == API_ROUTE_STRIP ? options->frames : 1,
    };
    layout.width = layout.frame.width * layout.frames * options->scale;
    layout.height = layout.frame.height * options->scale;
    return layout;
}

bool api_layout_check(const api_layout *layout, api_problem *problem, size_t max_pixels)
{
    bool sides_fit = layout->width <= API_SIDE_MAX && layout->height <= API_SIDE_MAX;
    if (sides_fit && (size_t)layout->width * (size_t)layout->height <= max_pixels)
        return true;

    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail,
                        "The image would be %d x %d pixels, and the limits are %d a side and %zu "
                        "in all. Lower %s.",
                        layout->width, layout->height, API_SIDE_MAX, max_pixels,
                        layout->frames > 1 ? "'size', 'scale' or 'frames'" : "'size' or 'scale'");
    return false;
}
