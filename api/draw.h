/* A request becomes pixels, before any scaling. Results are NULL when memory runs out. */
#ifndef API_DRAW_H
#define API_DRAW_H

#include "api/frames.h"
#include "api/image.h"

/* All the frames in one image, for the caller to free(). */
api_image *api_draw(const api_request *request);

/* The same, and it also gives each frame's collision box. */
api_image *api_draw_with_boxes(const api_request *request, coppice_box *boxes);

/* The number that a typed seed stands for. */
uint64_t api_draw_seed(const char *seed);

/* The plant of a frame, seed and all. */
coppice_subject api_draw_subject(const api_frame *frame);

/*
 * That plant, grown. A new one replaces the one in `owned`, which starts as
 * NULL and is the caller's to destroy.
 */
const coppice_sprite *api_draw_plant(coppice_sprite **owned, const api_frame *frame);

/* A plant's collision box, in its frame of the image. */
coppice_box api_draw_collision(const coppice_sprite *plant, const api_frame *frame);

/* The palette of an image that shows only a plant with these `colors`. */
void api_draw_palette(api_palette *out, const api_request *request, const coppice_palette *colors);

#endif
