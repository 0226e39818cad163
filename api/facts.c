#include "api/facts.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/draw.h"
#include "api/kinds.h"
#include "api/scene.h"

/* Those that say which plant it is. */
static json_t *parameters_json(const api_options *options)
{
    json_t *object = json_object();
    for (size_t i = 0; i < api_parameter_count; i++) {
        const api_parameter *parameter = &api_parameters[i];
        if (parameter->is_listed)
            build_set(&object, parameter->name, parameter->kind->to_json(options, parameter));
    }
    return object;
}

static json_t *plant_json(const api_frame *frame, coppice_box collision)
{
    api_options options = frame->options;
    snprintf(options.species, sizeof options.species, "%s",
             coppice_species_describe(frame->subject.species)->id);

    int scale = options.scale;
    json_t *anchor = api_json_point(frame->canvas.anchor_x, frame->canvas.anchor_y, scale);
    json_t *ground = collision.width > 0 ? api_json_box(collision, scale) : json_null();
    return json_pack("{s:o, s:o, s:o, s:f}", "parameters", parameters_json(&options), "anchor",
                     anchor, "collision", ground, "height_m",
                     (double)coppice_subject_height_m(&frame->subject));
}

static const char *role_of(int source, const api_request *request)
{
    bool is_of_plant = source > 0 && source != COPPICE_SHADOW_INK;
    return is_of_plant && request->options.map == API_MAP_NORMAL ? "normal"
                                                                 : coppice_ink_role(source);
}

static json_t *palette_json(const api_palette *palette, const api_request *request)
{
    json_t *list = json_array();
    for (int ink = 0; ink < palette->count; ink++) {
        coppice_color color = palette->colors[ink];
        build_append(&list,
                     json_pack("{s:o, s:s}", "color",
                               json_sprintf("#%02x%02x%02x", color.red, color.green, color.blue),
                               "role", role_of(palette->sources[ink], request)));
    }
    return list;
}

/* Which inks a sheet keeps depends on how many pixels each has, so it has to be drawn. */
static json_t *sheet_facts(const api_request *request)
{
    api_frame frame = api_frames_begin(request);
    coppice_box *boxes = calloc((size_t)frame.count, sizeof *boxes);
    api_image *image = boxes ? api_draw_with_boxes(request, boxes) : NULL;
    json_t *facts = NULL;
    if (image) {
        json_t *plants = json_array();
        while (api_frames_next(&frame))
            build_append(&plants, plant_json(&frame, boxes[frame.index]));
        facts = json_pack("{s:o}", "frames", plants);
        build_set(&facts, "palette", palette_json(&image->palette, request));
    }
    free(image);
    free(boxes);
    return facts;
}

static json_t *plant_facts(const api_request *request)
{
    api_frame frame = api_frames_begin(request);
    api_frames_next(&frame);
    coppice_sprite *owned = NULL;
    const coppice_sprite *plant = api_draw_plant(&owned, &frame);
    if (!plant)
        return NULL;

    api_palette palette;
    api_draw_palette(&palette, request, coppice_sprite_palette(plant));
    json_t *facts = plant_json(&frame, api_draw_collision(plant, &frame));
    build_set(&facts, "palette", palette_json(&palette, request));
    coppice_sprite_destroy(owned);
    return facts;
}

static json_t *planting_json(const api_frame *frame, const coppice_planting *planting,
                             api_options *options, coppice_band band)
{
    api_scene_choose(options, planting);
    json_t *parameters = parameters_json(options);
    build_set(&parameters, "haze", json_real((double)options->haze / COPPICE_SHARE_STEPS));
    int phase = api_scene_pose(frame, planting).phase;
    if (phase != COPPICE_PHASE_REST)
        build_set(&parameters, "phase", json_real((double)phase / COPPICE_PHASE_STEPS));

    const char *word = api_parameter_find("band", API_ROUTE_SCENE)->keywords[band].word;
    return json_pack("{s:o, s:s, s:i, s:i}", "parameters", parameters, "band", word, "x",
                     planting->x * options->scale, "y", planting->y * options->scale);
}

static json_t *scene_facts(const api_request *request)
{
    api_scene *plan = api_scene_plan(request);
    if (!plan)
        return NULL;
    api_frame frame = api_frames_begin(request);
    api_frames_next(&frame);

    json_t *plants = json_array();
    for (coppice_band band = plan->first; band <= plan->last; band++) {
        api_options options = api_scene_band_options(request, plan, band);
        for (int i = plan->starts[band]; i < plan->starts[band + 1]; i++)
            build_append(&plants, planting_json(&frame, &plan->plantings[i], &options, band));
    }
    free(plan);
    return json_pack("{s:o}", "plants", plants);
}

json_t *api_facts_json(const api_context *context, const api_request *request)
{
    json_t *facts;
    if (request->route == API_ROUTE_SCENE)
        facts = scene_facts(request);
    else if (request->route == API_ROUTE_SHEET)
        facts = sheet_facts(request);
    else
        facts = plant_facts(request);
    build_set(&facts, "rev", json_string(context->rev));
    return facts;
}
