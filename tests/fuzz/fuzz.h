/* A fuzz target. It aborts if an input shows a fault. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds, const char *otherwise)
{
    if (!holds) {
        printf("fault: %s\n", otherwise);
        fflush(stdout);
        abort();
    }
}

#endif
