/* The palettes that a request may name: ours, and the operator's. */
#ifndef API_PALETTES_H
#define API_PALETTES_H

#include "api/options.h"
#include "api/problem.h"

/* The operator's, which hide any of ours that have the same names. */
typedef struct {
    api_named_palette *items;
    size_t count;
} api_palettes;

/* Gives `palette` the colours that go with its name, or returns false and fills `problem`. */
bool api_palettes_look_up(api_named_palette *palette, api_problem *problem,
                          const api_palettes *added);

#endif
