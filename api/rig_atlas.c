#include "api/rig_atlas.h"

#include "api/atlas.h"

static const char *const motions[COPPICE_MOTION_COUNT] = {
    [COPPICE_MOTION_BEND] = "bend",       [COPPICE_MOTION_FIXED] = "fixed",
    [COPPICE_MOTION_FLUTTER] = "flutter", [COPPICE_MOTION_SWING] = "swing",
    [COPPICE_MOTION_WAVE] = "wave",       [COPPICE_MOTION_FLAP] = "flap",
};

static json_t *part_json(const coppice_rig_part *part, json_t *name, int scale)
{
    json_t *json = json_pack("{s:o}", "frame", name);
    build_set(&json, "place", api_json_box(part->place, scale));
    build_set(&json, "pivot", api_json_point(part->pivot_x, part->pivot_y, scale));
    build_set(&json, "motion", json_string(motions[part->motion]));
    build_set(&json, "weight", json_real(part->weight));
    build_set(&json, "delay", json_real(part->delay));
    build_set(&json, "rim", json_boolean(part->is_rim));
    return json;
}

static json_t *springs_json(const coppice_springs *springs, int scale)
{
    json_t *json = json_object();
    build_set(&json, "size", json_real((double)springs->size * scale));
    build_set(&json, "bend", json_real((double)springs->bend * scale));
    build_set(&json, "flutter", json_real((double)springs->flutter * scale));
    build_set(&json, "swing", json_real((double)springs->swing * scale));
    build_set(&json, "wave", json_real((double)springs->wave * scale));
    build_set(&json, "still_row", json_integer((json_int_t)springs->still_row * scale));
    build_set(&json, "top_row", json_integer((json_int_t)springs->top_row * scale));
    build_set(&json, "lag", json_real(springs->lag));
    build_set(&json, "timing", json_real(springs->timing));
    return json;
}

char *api_rig_atlas(const coppice_rig *rig, const char *image_name, int scale, json_t *facts)
{
    json_t *frames = json_object();
    json_t *parts = json_array();
    for (int i = 0; i < rig->count; i++) {
        const coppice_rig_part *part = &rig->parts[i];
        coppice_box in_image = {part->image_x, part->image_y, part->place.width,
                                part->place.height};
        json_t *name = json_sprintf("%d", i);
        build_set(&frames, json_string_value(name),
                  api_atlas_frame(in_image, part->place, rig->canvas, scale));
        build_append(&parts, part_json(part, name, scale));
    }

    build_set(&facts, "anchor", api_json_point(rig->canvas.anchor_x, rig->canvas.anchor_y, scale));
    build_set(&facts, "scale", json_integer(scale));
    build_set(&facts, "springs", springs_json(&rig->springs, scale));
    build_set(&facts, "parts", parts);

    json_t *meta = api_atlas_meta(image_name, rig->width * scale, rig->height * scale);
    build_set(&meta, "coppice", facts);
    return api_json_finish(json_pack("{s:o, s:o}", "frames", frames, "meta", meta));
}
