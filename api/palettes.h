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

/* The operator's names, then those of ours that they do not hide. NULL past the last. */
const char *api_palettes_name_at(const api_palettes *added, size_t index);

/* Gives `palette` the colours that go with its name, or returns false and fills `problem`. */
bool api_palettes_look_up(api_named_palette *palette, api_problem *problem,
                          const api_palettes *added);

#endif
