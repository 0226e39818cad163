/* A frame of a fixed size, for tile grids, and where a plant stands in it. */
#ifndef API_CANVAS_H
#define API_CANVAS_H

#include "api/options.h"

/* The frame of this size, with its anchor, for a plant whose own is `fitted`. */
coppice_canvas api_canvas_fix(coppice_canvas fitted, api_size size);

/* The least size that holds it. Any larger one does too. */
api_size api_canvas_needed(coppice_canvas fitted);

#endif
