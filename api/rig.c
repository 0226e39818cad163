#include "api/rig.h"

#include "api/draw.h"
#include "api/facts.h"
#include "api/key.h"
#include "api/rig_atlas.h"

#include <stdlib.h>

/* NULL when memory runs out. The caller destroys `sprite` either way. */
static coppice_rig *make_rig(coppice_sprite **sprite, const api_request *request)
{
    api_frame frame = api_frames_begin(request);
    api_frames_next(&frame);
    coppice_rig *rig = NULL;
    if (api_draw_plant(sprite, &frame))
        coppice_rig_create(&rig, *sprite);
    return rig;
}

api_image *api_rig_draw(const api_request *request)
{
    coppice_sprite *sprite = NULL;
    coppice_rig *rig = make_rig(&sprite, request);
    api_image *image = rig ? api_image_create(rig->width, rig->height) : NULL;
    if (image) {
        coppice_rig_draw(rig, sprite, api_image_row(image, 0), image->stride);
        api_draw_palette(&image->palette, request, coppice_sprite_palette(sprite));
    }
    free(rig);
    coppice_sprite_destroy(sprite);
    return image;
}

char *api_rig_json(const api_context *context, const api_request *request)
{
    char name[API_IMAGE_NAME_SIZE];
    api_request_image_name(name, context, request);

    coppice_sprite *sprite = NULL;
    coppice_rig *rig = make_rig(&sprite, request);
    api_request grown = *request;
    grown.plant = sprite;
    char *text =
        rig ? api_rig_atlas(rig, name, request->options.scale, api_facts_json(context, &grown))
            : NULL;
    free(rig);
    coppice_sprite_destroy(sprite);
    return text;
}
