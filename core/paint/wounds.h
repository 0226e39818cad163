/* Where wood shows its inside. */
#ifndef CORE_PAINT_WOUNDS_H
#define CORE_PAINT_WOUNDS_H

#include "core/paint/carver.h"

#define SPLINTER_LENGTH 2.8f /* in radii */

/* Splinters stand in a row across the segment's end, the tallest at one side. */
void wound_splinters(struct carver *carver, const struct segment *segment);

/* May loosen a strip of bark, by the chance in bark.peel. */
void wound_peeling(struct carver *carver, const struct segment *segment);

/* A sawn face with its rings, across wood that runs along `way`. All in pixels. */
void wound_sawn_face(struct carver *carver, vec3 centre, vec3 way, float radius);

/* A knot hole with a raised lip, on the near side of the segment's end. */
void wound_knot(struct carver *carver, const struct segment *segment);

#endif
