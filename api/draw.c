#include "api/draw.h"

#include "api/layout.h"

#include <nettle/macros.h>
#include <nettle/sha2.h>
#include <string.h>

static uint64_t hash_seed(const char *seed)
{
    struct sha256_ctx hash;
    uint8_t digest[sizeof(uint64_t)];
    sha256_init(&hash);
    sha256_update(&hash, strlen(seed), (const uint8_t *)seed);
    sha256_digest(&hash, sizeof digest, digest);
    return READ_UINT64(digest);
}

static coppice_pose pose_of(const api_request *request, int frame)
{
    const api_options *options = &request->options;
    coppice_pose pose = {.wind = (coppice_wind)options->wind, .phase = options->phase};
    /* Halves round up, as they do in a typed phase, so frame k is the sprite at k/frames. */
    if (request->route == API_ROUTE_STRIP)
        pose.phase = (2 * COPPICE_PHASE_STEPS * frame + options->frames) / (2 * options->frames);
    return pose;
}

static api_image *draw_frames(const api_request *request, const coppice_sprite *sprite)
{
    api_layout layout = api_layout_plan(request);
    api_image *image = api_image_create(layout.frame.width * layout.frames, layout.frame.height,
                                        coppice_sprite_palette(sprite));
    if (!image)
        return NULL;

    uint8_t *corner = api_image_row(image, 0);
    for (int frame = 0; frame < layout.frames; frame++) {
        coppice_sprite_draw(sprite, pose_of(request, frame), corner, image->stride);
        corner += layout.frame.width;
    }
    return image;
}

coppice_subject api_draw_subject(const api_request *request)
{
    coppice_subject subject = api_layout_subject(request);
    subject.seed = hash_seed(request->options.seed);
    return subject;
}

api_image *api_draw(const api_request *request)
{
    coppice_subject subject = api_draw_subject(request);
    coppice_sprite *sprite;
    if (coppice_sprite_create(&sprite, &subject) != COPPICE_OK)
        return NULL;
    api_image *image = draw_frames(request, sprite);
    coppice_sprite_destroy(sprite);
    return image;
}
