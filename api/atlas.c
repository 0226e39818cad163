#include "api/atlas.h"

#include "api/facts.h"
#include "api/frames.h"
#include "api/key.h"
#include "api/layout.h"

/* Phaser's Aseprite loader finds frames only by these names. */
static json_t *frame_name(int index)
{
    return json_sprintf("%d", index);
}

json_t *api_atlas_frame(coppice_box in_image, coppice_box place, coppice_canvas canvas, int scale)
{
    bool is_trimmed = place.width < canvas.width || place.height < canvas.height;
    return json_pack(
        "{s:o, s:b, s:b, s:o, s:{s:i, s:i}, s:{s:f, s:f}}", "frame", api_json_box(in_image, scale),
        "rotated", false, "trimmed", is_trimmed, "spriteSourceSize", api_json_box(place, scale),
        "sourceSize", "w", canvas.width * scale, "h", canvas.height * scale, "anchor", "x",
        (double)canvas.anchor_x / canvas.width, "y", (double)canvas.anchor_y / canvas.height);
}

static json_t *frame_json(const api_frame *frame)
{
    coppice_canvas canvas = frame->canvas;
    coppice_box place = {0, 0, canvas.width, canvas.height};
    json_t *json = api_atlas_frame(api_frame_box(frame), place, canvas, frame->options.scale);
    build_set(&json, "duration", json_integer(api_frame_duration_ms(frame)));
    return json;
}

json_t *api_atlas_meta(const char *image, int width, int height)
{
    /* PixiJS takes any other meta.scale as a resolution, and shrinks the image by it. */
    return json_pack("{s:s, s:s, s:s, s:{s:i, s:i}, s:s}", "app", "coppice", "image", image,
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

    char image[API_IMAGE_NAME_SIZE];
    api_request_image_name(image, context, request);
    json_t *meta = api_atlas_meta(image, layout.width, layout.height);
    build_set(&meta, "frameTags", tags);
    build_set(&meta, "coppice", api_facts_json(context, request));
    return api_json_finish(
        json_pack("{s:o, s:o, s:o}", "frames", frames, "animations", animations, "meta", meta));
}
