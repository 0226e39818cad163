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
    int frames;   /* 0 unless the body is an image of one plant, and then so are the fields below */
    int anchor_x; /* in pixels from a frame's top left, after scaling */
    int anchor_y;
    int duration_ms; /* of the loop; 0 for a sprite */
} api_reply;

/* NULL when memory runs out. `context` must outlive the renderer. */
api_renderer *api_renderer_create(const api_context *context);

/* Accepts NULL. */
void api_renderer_destroy(api_renderer *renderer);

/* Takes a parsed request for any route but health. Fails only when memory runs out. */
coppice_status api_render(api_reply *out, api_renderer *renderer, const api_request *request);

/* About the most memory that api_render() holds at once for `request`, found without rendering. */
size_t api_render_footprint(const api_request *request);

#endif
