#include "api/tileset.h"

#include <sys/param.h>

#include "api/frames.h"
#include "api/json.h"
#include "api/key.h"
#include "api/layout.h"

#define TILED_VERSION "1.8"

char *api_tileset_json(const api_context *context, const api_request *request)
{
    json_t *animation = json_array();
    api_frame frame = api_frames_begin(request);
    while (api_frames_next(&frame))
        build_append(&animation, json_pack("{s:i, s:i}", "tileid", frame.index, "duration",
                                           api_frame_duration_ms(&frame)));

    char image[API_IMAGE_NAME_SIZE];
    api_request_image_name(image, context, request);

    api_layout layout = api_layout_plan(request);
    coppice_canvas tile = layout.frame;
    int scale = request->options.scale;
    int columns = MIN(frame.columns, frame.count);
    json_t *tileset =
        json_pack("{s:s, s:s, s:s, s:s, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "type", "tileset",
                  "version", TILED_VERSION, "name", request->name, "image", image, "imagewidth",
                  layout.width, "imageheight", layout.height, "tilewidth", tile.width * scale,
                  "tileheight", tile.height * scale, "tilecount", frame.count, "columns", columns,
                  "margin", 0, "spacing", request->options.padding * scale);

    /* A placed object's position is then the plant's anchor. */
    build_set(&tileset, "objectalignment", json_string("bottomleft"));
    build_set(&tileset, "tileoffset",
              api_json_point(-tile.anchor_x, tile.height - tile.anchor_y, scale));
    build_set(&tileset, "tiles", json_pack("[{s:i, s:o}]", "id", 0, "animation", animation));
    return api_json_finish(tileset);
}
