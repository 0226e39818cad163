/* The plants of a scene request: which they are, and where they stand. Nothing is grown. */
#ifndef API_SCENE_H
#define API_SCENE_H

#include "api/frames.h"

typedef struct {
    coppice_scene scene;
    coppice_band first; /* the bands that were asked for */
    coppice_band last;
    int starts[COPPICE_BAND_COUNT + 1]; /* of each band's plantings, and their end */
    coppice_planting plantings[API_SPRITES_MAX];
} api_scene;

/* Returns false, and fills `problem`, if a species is unknown or the plants are too many. */
bool api_scene_check(const api_request *request, api_problem *problem);

int api_scene_count(const api_request *request);

/* For the caller to free(). NULL when memory runs out. */
api_scene *api_scene_plan(const api_request *request);

/* The scene's options, as they are for the floor of one band. */
api_options api_scene_band_options(const api_request *request, const api_scene *plan,
                                   coppice_band band);

/* Makes a band's options those of the sprite of one of its plants. */
void api_scene_choose(api_options *options, const coppice_planting *planting);

/* The wind takes one loop to cross the picture, so its wave tiles too. */
coppice_pose api_scene_pose(const api_frame *frame, const coppice_planting *planting);

#endif
