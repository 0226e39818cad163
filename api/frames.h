/* Walks the frames of a request's image in order, and says where each lies. Nothing is grown. */
#ifndef API_FRAMES_H
#define API_FRAMES_H

#include "api/request.h"

/* Positions are in pixels before scaling. Do not copy one: its subject points into its options. */
typedef struct {
    const api_request *request;
    int count;
    int columns;

    int index;
    api_options options;     /* with this frame's choice from each list */
    coppice_subject subject; /* less its seed, which no frame depends on */
    bool is_new_plant;       /* and not the last frame's in another pose */
    coppice_pose pose;
    coppice_canvas fitted; /* the plant's own frame */
    coppice_canvas canvas; /* the one in the image, which may be fixed or trimmed */
    int x;
    int y;
    int bottom; /* of the frames so far */
} api_frame;

/* for (api_frame frame = api_frames_begin(request); api_frames_next(&frame);) */
api_frame api_frames_begin(const api_request *request);
bool api_frames_next(api_frame *frame);

/* Where it lies in the image. */
coppice_box api_frame_box(const api_frame *frame);

/* How long it shows, rounded so that a strip's frames add up to its loop exactly. */
int api_frame_duration_ms(const api_frame *frame);

/* The phase of one frame of a loop. */
int api_frames_phase(int index, int count);

#endif
