#include "tests/bench/stock.h"

#include "api/encoder.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

/* With no setjmp, libpng reports an error and aborts, which suits a benchmark. */
void stock_encode(api_image *image)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    char *file;
    size_t size;
    FILE *stream = open_memstream(&file, &size);
    if (!info || !stream)
        errx(EXIT_FAILURE, "out of memory");

    png_init_io(png, stream);
    api_encoder_write_header(png, info, image);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, api_image_row(image, y));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    free(file);
}
