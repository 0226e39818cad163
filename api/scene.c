#include "api/scene.h"

#include "api/draw.h"
#include "api/refusals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Less its seed, on which no count depends. */
static coppice_scene scene_of(const api_request *request)
{
    const api_options *options = &request->options;
    coppice_scene scene = {
        .preset = coppice_catalog_find_preset(request->catalog, request->name),
        .width = options->width,
        .height = options->height,
        .density = options->density,
        .sowing.count = options->sowing.count,
    };
    for (int i = 0; i < options->sowing.count; i++) {
        scene.sowing.species[i] = coppice_catalog_find(request->catalog, options->sowing.names[i]);
        scene.sowing.weights[i] = options->sowing.weights[i];
    }
    return scene;
}

static coppice_band first_band(const api_request *request)
{
    int band = request->options.band;
    return band == API_BAND_ALL ? COPPICE_BAND_FAR : (coppice_band)band;
}

static coppice_band last_band(const api_request *request)
{
    return request->options.band == API_BAND_ALL ? COPPICE_BAND_NEAR : first_band(request);
}

int api_scene_count(const api_request *request)
{
    coppice_scene scene = scene_of(request);
    int count = 0;
    for (coppice_band band = first_band(request); band <= last_band(request); band++)
        count += coppice_scene_count(&scene, band);
    return count;
}

bool api_scene_check(const api_request *request, api_problem *problem)
{
    const api_sowing *sowing = &request->options.sowing;
    for (int i = 0; i < sowing->count; i++) {
        if (!coppice_catalog_find(request->catalog, sowing->names[i])) {
            api_refuse_species(problem, request->catalog, sowing->names[i]);
            return false;
        }
    }

    int count = api_scene_count(request);
    if (count <= API_SPRITES_MAX)
        return true;
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_format(&detail,
                        "The scene would hold %d plants, and the limit is %d. Lower 'width' or "
                        "'density': a scene tiles, so a narrow one can be repeated.",
                        count, API_SPRITES_MAX);
    return false;
}

api_scene *api_scene_plan(const api_request *request)
{
    api_scene *plan = malloc(sizeof *plan);
    if (!plan)
        return NULL;
    plan->scene = scene_of(request);
    plan->scene.seed = api_draw_seed(request->options.seed);
    plan->first = first_band(request);
    plan->last = last_band(request);

    plan->starts[plan->first] = 0;
    for (coppice_band band = plan->first; band <= plan->last; band++) {
        coppice_scene_plan(&plan->scene, band, plan->plantings + plan->starts[band]);
        plan->starts[band + 1] = plan->starts[band] + coppice_scene_count(&plan->scene, band);
    }
    return plan;
}

api_options api_scene_band_options(const api_request *request, const api_scene *plan,
                                   coppice_band band)
{
    api_options options = request->options;
    options.haze = coppice_scene_haze(&plan->scene, band);
    return options;
}

void api_scene_choose(api_options *options, const coppice_planting *planting)
{
    snprintf(options->species, sizeof options->species, "%s",
             coppice_species_describe(planting->species)->id);
    snprintf(options->seed, sizeof options->seed, "%" PRIu32, planting->individual);
    options->size = planting->size;
}

coppice_pose api_scene_pose(const api_frame *frame, const coppice_planting *planting)
{
    coppice_pose pose = frame->pose;
    int crossed = planting->x * COPPICE_PHASE_STEPS / frame->canvas.width;
    int lead = pose.from_right ? crossed : COPPICE_PHASE_STEPS - crossed;
    if (pose.phase != COPPICE_PHASE_REST)
        pose.phase = (pose.phase + lead) % COPPICE_PHASE_STEPS;
    return pose;
}
