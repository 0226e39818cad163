#ifndef API_SCENE_DRAW_H
#define API_SCENE_DRAW_H

#include "api/image.h"
#include "api/request.h"

/* A scene's frames in one image, before scaling, for the caller to free(). NULL without memory. */
api_image *api_scene_draw(const api_request *request);

#endif
