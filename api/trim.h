/* Finds the part of each frame that has pixels in it, which takes growing the plants. */
#ifndef API_TRIM_H
#define API_TRIM_H

#include "api/request.h"

/* A box for each plant, as api_request's `crops`, for the caller to free(). NULL without memory. */
coppice_box *api_trim_measure(const api_request *request);

#endif
