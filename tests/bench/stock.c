#include "tests/bench/stock.h"

#include "api/encoder.h"

#include <err.h>
#include <stdlib.h>

static void discard(png_structp png, png_bytep bytes, size_t count)
{
    (void)png;
    (void)bytes;
    (void)count;
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

/* With no setjmp, libpng reports an error and aborts, which suits a benchmark. */
void stock_encode(api_image *image)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        errx(EXIT_FAILURE, "out of memory");

    png_set_write_fn(png, NULL, discard, flush_nothing);
    api_encoder_write_header(png, info, image);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, api_image_row(image, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}
