/* What a request will cost in memory, so that a daemon can hold renders to a budget. */
#ifndef API_FOOTPRINT_H
#define API_FOOTPRINT_H

#include "api/request.h"

/* About the most bytes that api_render() holds at once, found without rendering. */
size_t api_footprint(const api_request *request);

#endif
