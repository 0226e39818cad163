/* Turns a painting into its own normal map: the same cells, each inked by the way that it faces. */
#ifndef CORE_STYLE_NORMALS_H
#define CORE_STYLE_NORMALS_H

#include "core/paint/paint.h"

#define NORMALS_FLAT_INK 1 /* faces the viewer */

/* A shadow is flat, and keeps its alpha. False when memory runs out. */
bool normals_repaint(struct painting *painting, const struct plant *plant);

#endif
