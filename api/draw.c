#include "api/draw.h"

#include "api/layout.h"
#include "api/unify.h"

#include <nettle/macros.h>
#include <nettle/sha2.h>
#include <stdlib.h>
#include <string.h>

uint64_t api_draw_seed(const char *seed)
{
    struct sha256_ctx hash;
    uint8_t digest[sizeof(uint64_t)];
    sha256_init(&hash);
    sha256_update(&hash, strlen(seed), (const uint8_t *)seed);
    sha256_digest(&hash, sizeof digest, digest);
    return READ_UINT64(digest);
}

coppice_subject api_draw_subject(const api_frame *frame)
{
    coppice_subject subject = frame->subject;
    subject.seed = api_draw_seed(frame->options.seed);
    return subject;
}

const coppice_sprite *api_draw_plant(coppice_sprite **owned, const api_frame *frame)
{
    if (frame->request->plant)
        return frame->request->plant;
    if (frame->is_new_plant) {
        coppice_subject subject = api_draw_subject(frame);
        coppice_sprite_destroy(*owned);
        coppice_sprite_create(owned, &subject);
    }
    return *owned;
}

void api_draw_palette(api_palette *out, const api_request *request, const coppice_palette *colors)
{
    if (request->options.map == API_MAP_INDEX)
        api_palette_set_greys(out);
    else
        api_palette_set(out, colors);
}

/* Moves a box from the plant's own frame to the one in the image. */
static coppice_box reframe(coppice_box box, const api_frame *frame)
{
    box.x += frame->canvas.anchor_x - frame->fitted.anchor_x;
    box.y += frame->canvas.anchor_y - frame->fitted.anchor_y;
    return box;
}

coppice_box api_draw_collision(const coppice_sprite *plant, const api_frame *frame)
{
    return reframe(coppice_sprite_collision(plant), frame);
}

static bool draw_frame(api_image *image, const coppice_sprite *sprite, const api_frame *frame)
{
    coppice_box whole =
        reframe((coppice_box){0, 0, frame->fitted.width, frame->fitted.height}, frame);
    if (!frame->request->crops) {
        uint8_t *corner = api_image_row(image, frame->y + whole.y) + frame->x + whole.x;
        coppice_sprite_draw(sprite, frame->pose, corner, image->stride);
        return true;
    }

    api_image *untrimmed = api_image_create(whole.width, whole.height);
    if (!untrimmed)
        return false;
    coppice_sprite_draw(sprite, frame->pose, api_image_row(untrimmed, 0), untrimmed->stride);
    coppice_box crop = {-whole.x, -whole.y, frame->canvas.width, frame->canvas.height};
    api_image_copy(image, frame->x, frame->y, untrimmed, crop);
    free(untrimmed);
    return true;
}

/* Each frame is drawn in its own plant's inks. */
static bool draw_frames(api_image *image, const api_request *request, api_patch *patches,
                        coppice_box *boxes)
{
    coppice_sprite *owned = NULL;
    for (api_frame frame = api_frames_begin(request); api_frames_next(&frame);) {
        const coppice_sprite *sprite = api_draw_plant(&owned, &frame);
        if (!sprite || !draw_frame(image, sprite, &frame)) {
            coppice_sprite_destroy(owned);
            return false;
        }

        patches[frame.index].box = api_frame_box(&frame);
        patches[frame.index].palette = *coppice_sprite_palette(sprite);
        if (boxes)
            boxes[frame.index] = api_draw_collision(sprite, &frame);
    }
    coppice_sprite_destroy(owned);
    return true;
}

api_image *api_draw_with_boxes(const api_request *request, coppice_box *boxes)
{
    api_layout layout = api_layout_plan(request);
    int scale = request->options.scale;
    api_image *image = api_image_create(layout.width / scale, layout.height / scale);
    api_patch *patches = calloc((size_t)layout.frames, sizeof *patches);

    bool drawn = image && patches && draw_frames(image, request, patches, boxes);
    if (drawn && request->route == API_ROUTE_SHEET && request->options.map != API_MAP_INDEX)
        drawn = api_unify_inks(image, patches, layout.frames);
    else if (drawn)
        api_draw_palette(&image->palette, request, &patches[0].palette);

    free(patches);
    if (!drawn)
        free(image);
    return drawn ? image : NULL;
}

api_image *api_draw(const api_request *request)
{
    return api_draw_with_boxes(request, NULL);
}
