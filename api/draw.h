/* A request for an image becomes its pixels, not yet scaled. */
#ifndef API_DRAW_H
#define API_DRAW_H

#include "api/image.h"
#include "api/request.h"

/* The caller frees the result, which is NULL when memory runs out. */
api_image *api_draw(const api_request *request);

/* The plant that it draws. */
coppice_subject api_draw_subject(const api_request *request);

#endif
