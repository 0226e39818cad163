/* The JSON that describes a request's image. The caller frees a result; NULL means no memory. */
#ifndef API_ATLAS_H
#define API_ATLAS_H

#include "api/request.h"

/* The one form that both PixiJS and Phaser read, with our own facts under meta.coppice. */
char *api_atlas_json(const api_context *context, const api_request *request);

/* A strip as a Tiled tileset, whose first tile is animated. */
char *api_atlas_tileset(const api_context *context, const api_request *request);

#endif
