/*
 * Keeps a plant on its canvas. Growth is fitted to the canvas, but girth, twigs, fruit and wilting
 * come later, and a species may ask for any amount of them. Only what would leave it is moved.
 */
#ifndef CORE_PAINT_CONFINE_H
#define CORE_PAINT_CONFINE_H

#include "core/grow/plant.h"

void plant_confine(struct plant *plant);

#endif
