/*
 * Makes one allocation fail. The linker sends our own calls here, the arena's included, and
 * jansson, libpng and libdeflate are handed these allocators.
 */
#ifndef TESTS_SCARCITY_RATION_H
#define TESTS_SCARCITY_RATION_H

#include <stdbool.h>

/* Call this before anything allocates. */
void ration_install(void);

/* The allocation after `granted` more is refused. */
void ration_begin(long granted);

/* Returns whether one was. */
bool ration_end(void);

/* Blocks that have been allocated and not freed. */
long ration_blocks_held(void);

#endif
