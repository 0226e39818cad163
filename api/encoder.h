/* An image becomes an 8-bit indexed PNG: libdeflate compresses it and libpng frames it. */
#ifndef API_ENCODER_H
#define API_ENCODER_H

#include "api/image.h"

#include <png.h>

/* Keeps its compressor, which costs more to make than a sprite does to compress. One per thread. */
typedef struct api_encoder api_encoder;

/* NULL when memory runs out. */
api_encoder *api_encoder_create(void);

/* Accepts NULL. */
void api_encoder_destroy(api_encoder *encoder);

/* Each pixel becomes a square of side `scale`. The caller frees the result; NULL without memory. */
uint8_t *api_encoder_png(api_encoder *encoder, const api_image *image, int scale, size_t *size);

/* The same for a loop of up to 64 frames that share a size and a palette. */
uint8_t *api_encoder_apng(api_encoder *encoder, const api_image *const *frames, int count,
                          int duration_ms, int scale, size_t *size);

/* Writes all that comes before the image data. Errors leave by libpng's longjmp. */
void api_encoder_write_header(png_structp png, png_infop info, const api_image *image);

#endif
