/* The yardstick for rendering: libpng at its default settings, given finished pixels. */
#ifndef TESTS_BENCH_STOCK_H
#define TESTS_BENCH_STOCK_H

#include "api/image.h"

/* Encodes `image` as an 8-bit indexed PNG and throws the bytes away. */
void stock_encode(api_image *image);

#endif
