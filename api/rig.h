/* The rig route. The caller frees a result; NULL means no memory. */
#ifndef API_RIG_H
#define API_RIG_H

#include "api/image.h"
#include "api/request.h"

/* The parts in one image, before any scaling. */
api_image *api_rig_draw(const api_request *request);

char *api_rig_json(const api_context *context, const api_request *request);

#endif
