#include "api/encoder.h"

#include <libdeflate.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* The fastest level at which large strips stay within a tenth of zlib's smallest output. */
#define LEVEL 6

#define BIT_DEPTH 8

struct api_encoder {
    struct libdeflate_compressor *compressor;
};

api_encoder *api_encoder_create(void)
{
    api_encoder *encoder = malloc(sizeof *encoder);
    if (!encoder)
        return NULL;
    encoder->compressor = libdeflate_alloc_compressor(LEVEL);
    if (!encoder->compressor) {
        free(encoder);
        return NULL;
    }
    return encoder;
}

void api_encoder_destroy(api_encoder *encoder)
{
    if (!encoder)
        return;
    libdeflate_free_compressor(encoder->compressor);
    free(encoder);
}

void api_encoder_write_header(png_structp png, png_infop info, const api_image *image)
{
    png_color colors[COPPICE_INKS_MAX + 1];
    for (int i = 0; i < image->palette.count; i++) {
        coppice_color color = image->palette.colors[i];
        colors[i] = (png_color){.red = color.red, .green = color.green, .blue = color.blue};
    }
    const png_byte first_alpha = 0; /* the inks after it are opaque by omission */

    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, BIT_DEPTH,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colors, image->palette.count);
    png_set_tRNS(png, info, &first_alpha, 1, NULL);
    png_write_info(png, info);
}

static bool write_chunks(FILE *stream, const api_image *image, const uint8_t *data, size_t size)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    volatile bool written = false;
    if (!info)
        goto done;
    if (setjmp(png_jmpbuf(png)))
        goto done;

    png_init_io(png, stream);
    api_encoder_write_header(png, info, image);
    png_write_chunk(png, (png_const_bytep) "IDAT", data, size);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    written = true;
done:
    png_destroy_write_struct(&png, &info);
    return written;
}

static uint8_t *frame(const api_image *image, const uint8_t *data, size_t data_size, size_t *size)
{
    char *file = NULL;
    FILE *stream = open_memstream(&file, size);
    if (!stream)
        return NULL;
    bool written = write_chunks(stream, image, data, data_size);
    if (fclose(stream) != 0 || !written) {
        free(file);
        return NULL;
    }
    return (uint8_t *)file;
}

uint8_t *api_encoder_png(api_encoder *encoder, const api_image *image, size_t *size)
{
    size_t bound = libdeflate_zlib_compress_bound(encoder->compressor, image->size);
    uint8_t *data = malloc(bound);
    if (!data)
        return NULL;
    size_t data_size =
        libdeflate_zlib_compress(encoder->compressor, image->scanlines, image->size, data, bound);
    uint8_t *file = frame(image, data, data_size, size);
    free(data);
    return file;
}
