/* A request becomes the bytes of its reply. The daemon and the command line both come here. */
#ifndef API_RENDER_H
#define API_RENDER_H

#include "api/request.h"

/* Holds a compressor between images. Each thread needs its own. */
typedef struct api_renderer api_renderer;

typedef struct {
    uint8_t *body; /* the caller's, to free() */
    size_t size;
    const char *content_type; /* a string literal */

    /* These are 0 for text and for a sheet. */
    int frames;
    int anchor_x; /* in pixels from a frame's top left, after scaling */
    int anchor_y;
    int duration_ms; /* of the loop; 0 for a still */
} api_reply;

/* NULL when memory runs out. `context` must outlive the renderer. */
api_renderer *api_renderer_create(const api_context *context);

/* Accepts NULL. */
void api_renderer_destroy(api_renderer *renderer);

/* Takes a parsed request for any route that is not live. Fails only when memory runs out. */
coppice_status api_render(api_reply *out, api_renderer *renderer, const api_request *request);

#endif
