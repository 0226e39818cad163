#include "api/render.h"

#include "api/catalog.h"
#include "api/draw.h"
#include "api/encoder.h"
#include "api/layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The terms of a footprint, rounded up from the peaks of the built-in species. */
#define BASE_BYTES            (512 * (size_t)1024)
#define BYTES_PER_FRAME_PIXEL 32 /* the plant, its layers and what paints them */
#define BYTES_PER_IMAGE_PIXEL 3  /* the image, the compressor's output and the file */

struct api_renderer {
    const api_context *context;
    api_encoder *encoder;
};

api_renderer *api_renderer_create(const api_context *context)
{
    api_renderer *renderer = malloc(sizeof *renderer);
    if (!renderer)
        return NULL;
    *renderer = (api_renderer){.context = context, .encoder = api_encoder_create()};
    if (!renderer->encoder) {
        free(renderer);
        return NULL;
    }
    return renderer;
}

void api_renderer_destroy(api_renderer *renderer)
{
    if (!renderer)
        return;
    api_encoder_destroy(renderer->encoder);
    free(renderer);
}

static api_reply render_catalog(const api_context *context)
{
    char *json = api_catalog_json(context);
    return (api_reply){
        .body = (uint8_t *)json,
        .size = json ? strlen(json) : 0,
        .content_type = "application/json",
    };
}

static api_reply render_image(api_encoder *encoder, const api_request *request)
{
    api_layout layout = api_layout_plan(request);
    api_reply reply = {
        .content_type = "image/png",
        .frames = layout.frames,
        .anchor_x = layout.frame.anchor_x * request->options.scale,
        .anchor_y = layout.frame.anchor_y * request->options.scale,
    };
    if (request->route == API_ROUTE_STRIP)
        reply.duration_ms = coppice_wind_duration_ms((coppice_wind)request->options.wind);

    api_image *image = api_draw(request);
    if (image && request->options.scale > 1) {
        api_image *large = api_image_enlarge(image, request->options.scale);
        free(image);
        image = large;
    }
    if (image)
        reply.body = api_encoder_png(encoder, image, &reply.size);
    free(image);
    return reply;
}

coppice_status api_render(api_reply *out, api_renderer *renderer, const api_request *request)
{
    assert(request->route != API_ROUTE_HEALTH);
    if (request->route == API_ROUTE_CATALOG)
        *out = render_catalog(renderer->context);
    else
        *out = render_image(renderer->encoder, request);
    return out->body ? COPPICE_OK : COPPICE_NO_MEMORY;
}

size_t api_render_footprint(const api_request *request)
{
    if (!request->species)
        return BASE_BYTES;
    api_layout layout = api_layout_plan(request);
    size_t frame_pixels = (size_t)layout.frame.width * (size_t)layout.frame.height;
    size_t image_pixels = (size_t)layout.width * (size_t)layout.height;
    return BASE_BYTES + BYTES_PER_FRAME_PIXEL * frame_pixels + BYTES_PER_IMAGE_PIXEL * image_pixels;
}
