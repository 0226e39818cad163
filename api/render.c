#include "api/render.h"

#include "api/atlas.h"
#include "api/catalog.h"
#include "api/draw.h"
#include "api/encoder.h"
#include "api/layout.h"
#include "api/openapi.h"
#include "api/rig.h"
#include "api/scene_draw.h"
#include "api/tileset.h"
#include "api/trim.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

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

static char *render_text(const api_context *context, const api_request *request)
{
    if (request->route == API_ROUTE_CATALOG)
        return api_catalog_json(context);
    if (request->route == API_ROUTE_SCHEMA)
        return coppice_catalog_schema(context->catalog);
    if (request->route == API_ROUTE_OPENAPI)
        return api_openapi_json(context);
    if (request->route == API_ROUTE_SPECIES)
        return coppice_species_json(request->species, &request->tuning);
    if (request->format == API_FORMAT_TILESET)
        return api_tileset_json(context, request);
    if (request->route == API_ROUTE_RIG)
        return api_rig_json(context, request);
    return api_atlas_json(context, request);
}

static api_image *draw(const api_request *request)
{
    if (request->route == API_ROUTE_SCENE)
        return api_scene_draw(request);
    return request->route == API_ROUTE_RIG ? api_rig_draw(request) : api_draw(request);
}

static void render_still(api_reply *reply, api_encoder *encoder, const api_request *request)
{
    api_image *image = draw(request);
    if (image)
        reply->body = api_encoder_png(encoder, image, request->options.scale, &reply->size);
    free(image);
}

static void render_animation(api_reply *reply, api_encoder *encoder, const api_request *request)
{
    api_image *strip = draw(request);
    api_image *frames[API_FRAMES_MAX];
    int count = 0;
    for (api_frame frame = api_frames_begin(request); strip && api_frames_next(&frame); count++) {
        frames[count] = api_image_crop(strip, api_frame_box(&frame));
        if (!frames[count])
            break;
    }
    if (count == reply->frames)
        reply->body = api_encoder_apng(encoder, (const api_image *const *)frames, count,
                                       reply->duration_ms, request->options.scale, &reply->size);
    while (count > 0)
        free(frames[--count]);
    free(strip);
}

static void describe_frames(api_reply *reply, const api_request *request)
{
    api_layout layout = api_layout_plan(request);
    reply->frames = layout.frames;
    reply->anchor_x = layout.frame.anchor_x * request->options.scale;
    reply->anchor_y = layout.frame.anchor_y * request->options.scale;
    if (api_route_loops(request->route, request->format))
        reply->duration_ms = coppice_wind_duration_ms((coppice_wind)request->options.wind);
}

static coppice_status render_body(api_reply *out, api_renderer *renderer,
                                  const api_request *request)
{
    if (api_formats[request->format].is_text) {
        char *text = render_text(renderer->context, request);
        out->body = (uint8_t *)text;
        out->size = text ? strlen(text) : 0;
        return text ? COPPICE_OK : COPPICE_NO_MEMORY;
    }

    if (request->route != API_ROUTE_SHEET)
        describe_frames(out, request);
    if (request->format == API_FORMAT_APNG)
        render_animation(out, renderer->encoder, request);
    else
        render_still(out, renderer->encoder, request);
    return out->body ? COPPICE_OK : COPPICE_NO_MEMORY;
}

/* With its crops known, a trimmed image is laid out and described as any other is. */
static coppice_status render_trimmed(api_reply *out, api_renderer *renderer, api_request request)
{
    /* A sheet's plants are too many to keep, and are grown again. */
    coppice_sprite *plant = NULL;
    if (request.route != API_ROUTE_SHEET) {
        api_frame first = api_frames_begin(&request);
        api_frames_next(&first);
        request.plant = api_draw_plant(&plant, &first);
        if (!request.plant)
            return COPPICE_NO_MEMORY;
    }

    coppice_box *crops = api_trim_measure(&request);
    request.crops = crops;
    coppice_status status = crops ? render_body(out, renderer, &request) : COPPICE_NO_MEMORY;
    free(crops);
    coppice_sprite_destroy(plant);
    return status;
}

coppice_status api_render(api_reply *out, api_renderer *renderer, const api_request *request)
{
    assert(!api_route_is_live(request->route));
    *out = (api_reply){.content_type = api_formats[request->format].content_type};
    if (request->options.trim)
        return render_trimmed(out, renderer, *request);
    return render_body(out, renderer, request);
}
