/* The JSON that describes a request's image. The caller frees a result; NULL means no memory. */
#ifndef API_ATLAS_H
#define API_ATLAS_H

#include "api/json.h"
#include "api/request.h"

/* The one form that both PixiJS and Phaser read, with our own facts under meta.coppice. */
char *api_atlas_json(const api_context *context, const api_request *request);

/* Members that a rig's atlas has too. */
json_t *api_atlas_frame(coppice_box in_image, coppice_box place, coppice_canvas canvas, int scale);
json_t *api_atlas_meta(const char *image, int width, int height);

#endif
