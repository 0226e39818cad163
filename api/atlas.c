#include "api/atlas.h"

#include "api/draw.h"
#include "api/json.h"
#include "api/key.h"
#include "api/kinds.h"
#include "api/layout.h"
#include "api/scene.h"

#include <stdio.h>
#include <stdlib.h>

#define TILED_VERSION "1.8"

/* Phaser plays a frame with no duration for ever, so even a still has one. */
#define STILL_MS 100

/* Rounded so that the frames add up to the loop exactly. */
static int duration_of(const api_frame *frame)
{
    if (frame->request->route != API_ROUTE_STRIP)
        return STILL_MS;
    int loop = coppice_wind_duration_ms(frame->pose.wind);
    return loop * (frame->index + 1) / frame->count - loop * frame->index / frame->count;
}

json_t *api_atlas_box(coppice_box box, int scale)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "x", box.x * scale, "y", box.y * scale, "w",
                     box.width * scale, "h", box.height * scale);
}

/* Phaser's Aseprite loader finds frames only by these names. */
static json_t *frame_name(int index)
{
    return json_sprintf("%d", index);
}

json_t *api_atlas_frame(coppice_box in_image, coppice_box place, coppice_canvas canvas, int scale)
{
    bool is_trimmed = place.width < canvas.width || place.height < canvas.height;
    return json_pack(
        "{s:o, s:b, s:b, s:o, s:{s:i, s:i}, s:{s:f, s:f}}", "frame", api_atlas_box(in_image, scale),
        "rotated", false, "trimmed", is_trimmed, "spriteSourceSize", api_atlas_box(place, scale),
        "sourceSize", "w", canvas.width * scale, "h", canvas.height * scale, "anchor", "x",
        (double)canvas.anchor_x / canvas.width, "y", (double)canvas.anchor_y / canvas.height);
}

static json_t *frame_json(const api_frame *frame)
{
    coppice_canvas canvas = frame->canvas;
    coppice_box in_image = {frame->x, frame->y, canvas.width, canvas.height};
    coppice_box place = {0, 0, canvas.width, canvas.height};
    json_t *json = api_atlas_frame(in_image, place, canvas, frame->options.scale);
    build_set(&json, "duration", json_integer(duration_of(frame)));
    return json;
}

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
    return json_pack("{s:o, s:{s:i, s:i}, s:o, s:f}", "parameters", parameters_json(&options),
                     "anchor", "x", frame->canvas.anchor_x * scale, "y",
                     frame->canvas.anchor_y * scale, "collision",
                     collision.width > 0 ? api_atlas_box(collision, scale) : json_null(),
                     "height_m", (double)coppice_subject_height_m(&frame->subject));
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

json_t *api_atlas_facts(const api_context *context, const api_request *request)
{
    json_t *facts = request->route == API_ROUTE_SHEET ? sheet_facts(request) : plant_facts(request);
    build_set(&facts, "rev", json_string(context->rev));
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

static json_t *scene_facts(const api_context *context, const api_request *request)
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
    return json_pack("{s:o, s:s}", "plants", plants, "rev", context->rev);
}

static json_t *image_name(const api_context *context, const api_request *request)
{
    char name[API_IMAGE_NAME_SIZE];
    api_request_image_name(name, context, request);
    return json_string(name);
}

json_t *api_atlas_meta(json_t *image, int width, int height)
{
    /* PixiJS takes any other meta.scale as a resolution, and shrinks the image by it. */
    return json_pack("{s:s, s:o, s:s, s:{s:i, s:i}, s:s}", "app", "coppice", "image", image,
                     "format", "RGBA8888", "size", "w", width, "h", height, "scale", "1");
}

char *api_atlas_json(const api_context *context, const api_request *request)
{
    json_t *frames = json_object();
    json_t *names = json_array();
    for (api_frame frame = api_frames_begin(request); api_frames_next(&frame);) {
        json_t *name = frame_name(frame.index);
        build_set(&frames, json_string_value(name), frame_json(&frame));
        build_append(&names, name);
    }

    api_layout layout = api_layout_plan(request);
    json_t *animations = json_object();
    json_t *tags = json_array();
    if (request->route == API_ROUTE_STRIP) {
        build_set(&animations, "wind", json_incref(names));
        build_append(&tags, json_pack("{s:s, s:i, s:i, s:s}", "name", "wind", "from", 0, "to",
                                      layout.frames - 1, "direction", "forward"));
    }
    json_decref(names);

    json_t *meta = api_atlas_meta(image_name(context, request), layout.width, layout.height);
    build_set(&meta, "frameTags", tags);
    build_set(&meta, "coppice",
              request->route == API_ROUTE_SCENE ? scene_facts(context, request)
                                                : api_atlas_facts(context, request));
    return api_json_finish(
        json_pack("{s:o, s:o, s:o}", "frames", frames, "animations", animations, "meta", meta));
}

char *api_atlas_tileset(const api_context *context, const api_request *request)
{
    json_t *animation = json_array();
    api_frame frame = api_frames_begin(request);
    while (api_frames_next(&frame))
        build_append(&animation, json_pack("{s:i, s:i}", "tileid", frame.index, "duration",
                                           duration_of(&frame)));

    api_layout layout = api_layout_plan(request);
    coppice_canvas tile = layout.frame;
    int scale = request->options.scale;
    int columns = frame.columns < frame.count ? frame.columns : frame.count;
    json_t *tileset = json_pack(
        "{s:s, s:s, s:s, s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "type", "tileset",
        "version", TILED_VERSION, "name", request->name, "image", image_name(context, request),
        "imagewidth", layout.width, "imageheight", layout.height, "tilewidth", tile.width * scale,
        "tileheight", tile.height * scale, "tilecount", frame.count, "columns", columns, "margin",
        0, "spacing", request->options.padding * scale);

    /* A placed object's position is then the plant's anchor. */
    build_set(&tileset, "objectalignment", json_string("bottomleft"));
    build_set(&tileset, "tileoffset",
              json_pack("{s:i, s:i}", "x", -tile.anchor_x * scale, "y",
                        (tile.height - tile.anchor_y) * scale));
    build_set(&tileset, "tiles", json_pack("[{s:i, s:o}]", "id", 0, "animation", animation));
    return api_json_finish(tileset);
}
