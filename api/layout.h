/* How large an image is, known before anything grows. */
#ifndef API_LAYOUT_H
#define API_LAYOUT_H

#include "api/request.h"

#define API_SIDE_MAX 16384 /* pixels */

typedef struct {
    coppice_canvas frame; /* the largest, before scaling */
    int frames;
    int width; /* of the whole image, after scaling */
    int height;
} api_layout;

/* An animation is measured as its frames side by side, and a rig as the most that it can be. */
api_layout api_layout_plan(const api_request *request);

/* Returns false, and fills `problem`, if the image is too large, or its canvas too small. */
bool api_layout_check(const api_request *request, api_problem *problem, size_t max_pixels);

#endif
