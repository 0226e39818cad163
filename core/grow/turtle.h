/* A frame that walks through space, as in "The Algorithmic Beauty of Plants". Angles are turns. */
#ifndef CORE_GROW_TURTLE_H
#define CORE_GROW_TURTLE_H

#include "core/base/vector.h"

struct turtle {
    vec3 heading;
    vec3 left;
};

/* Heads up, and turns in the plane of the screen. */
#define TURTLE_UPRIGHT ((struct turtle){{0, 1, 0}, {-1, 0, 0}})

void turtle_turn_left(struct turtle *turtle, float angle);
void turtle_pitch_down(struct turtle *turtle, float angle);
void turtle_roll(struct turtle *turtle, float angle);

/* Rolls until its left is level. A vertical turtle stays as it is. */
void turtle_level(struct turtle *turtle);

/* Takes this heading, and twists as little as it can. */
void turtle_face(struct turtle *turtle, vec3 heading);

/* Tropism: turns toward `pull` by `ease` times the length of heading x pull, in radians. */
void turtle_yield(struct turtle *turtle, vec3 pull, float ease);

/* The angle between its heading and straight up. */
float turtle_declination(const struct turtle *turtle);

#endif
