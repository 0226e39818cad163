/* Where an image's frames lie and how large it is, known before anything grows. */
#ifndef API_LAYOUT_H
#define API_LAYOUT_H

#include "api/request.h"

#define API_SIDE_MAX 16384 /* pixels */

typedef struct {
    coppice_canvas frame; /* before scaling */
    int frames;           /* side by side */
    int width;            /* of the whole image, after scaling */
    int height;
} api_layout;

/* The plant that a request for an image asks for, less its seed, which no frame depends on. */
coppice_subject api_layout_subject(const api_request *request);

api_layout api_layout_plan(const api_request *request);

/* Returns false, and fills `problem`, if the image is too large to make. */
bool api_layout_check(const api_layout *layout, api_problem *problem, size_t max_pixels);

#endif
