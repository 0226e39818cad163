/* A strip as a Tiled tileset, whose first tile is animated. */
#ifndef API_TILESET_H
#define API_TILESET_H

#include "api/request.h"

/* The caller frees the result, which is NULL when memory runs out. */
char *api_tileset_json(const api_context *context, const api_request *request);

#endif
