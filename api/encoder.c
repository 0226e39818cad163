#include "api/encoder.h"

#include <libdeflate.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The fastest levels at which files stay within a tenth of zlib's smallest output. */
#define LEVEL          5
#define LEVEL_FILTERED 7
#define LEVEL_COPIED   9

/*
 * The rows that scaling repeats pack tightest as plain copies, but finding those takes a long
 * search and a narrow image. Past these bounds, a filter says that they repeat.
 */
#define COPIED_PIXELS_MAX (512 * (size_t)1024)
#define COPIED_WIDTH_MAX  1024

#define BIT_DEPTH      8
#define SEQUENCE_BYTES 4
#define MS_PER_SECOND  1000

/* Frames of one size and palette. A still has one, and no duration. */
typedef struct {
    const api_image *const *frames;
    int count;
    int duration_ms;
    int scale;
} film;

/* What compresses one film. */
typedef struct {
    struct libdeflate_compressor *compressor;
    api_image *enlarged; /* holds each frame in turn; NULL at scale 1 */
    bool filters;        /* the rows that repeat */
} press;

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
    png_color colors[API_INKS_MAX];
    for (int i = 0; i < image->palette.count; i++) {
        coppice_color color = image->palette.colors[i];
        colors[i] = (png_color){.red = color.red, .green = color.green, .blue = color.blue};
    }

    /* The inks after the last that is listed are opaque by omission. */
    png_byte alphas[API_INKS_MAX];
    int last_listed = image->palette.translucent;
    memset(alphas, UINT8_MAX, sizeof alphas);
    alphas[last_listed] = COPPICE_SHADOW_ALPHA;
    alphas[0] = 0;

    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, BIT_DEPTH,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, colors, image->palette.count);
    png_set_tRNS(png, info, alphas, last_listed + 1, NULL);
    png_write_info(png, info);
}

static void write_chunk(png_structp png, const char *name, const uint8_t *data, size_t size)
{
    png_write_chunk(png, (png_const_bytep)name, data, size);
}

static void write_animation_control(png_structp png, int count)
{
    png_byte control[8] = {0}; /* the rest is how often to play: 0 is for ever */
    png_save_uint_32(control, (png_uint_32)count);
    write_chunk(png, "acTL", control, sizeof control);
}

/* The zeros left say that a frame lies at the top left and replaces all of the last. */
static void write_frame_control(png_structp png, const film *reel, png_uint_32 sequence)
{
    enum {
        SEQUENCE = 0,
        WIDTH = 4,
        HEIGHT = 8,
        DELAY = 20,
        DELAY_UNIT = 22,
        SIZE = 26
    };
    png_byte control[SIZE] = {0};
    png_save_uint_32(control + SEQUENCE, sequence);
    png_save_uint_32(control + WIDTH, (png_uint_32)(reel->frames[0]->width * reel->scale));
    png_save_uint_32(control + HEIGHT, (png_uint_32)(reel->frames[0]->height * reel->scale));
    png_save_uint_16(control + DELAY, (unsigned)reel->duration_ms);
    png_save_uint_16(control + DELAY_UNIT, (unsigned)reel->count * MS_PER_SECOND);
    write_chunk(png, "fcTL", control, sizeof control);
}

/* `buffer` holds a sequence number, and then one frame's compressed data. */
static void write_frames(png_structp png, const press *tools, const film *reel, uint8_t *buffer,
                         size_t bound)
{
    if (reel->duration_ms > 0)
        write_animation_control(png, reel->count);

    png_uint_32 sequence = 0;
    uint8_t *data = buffer + SEQUENCE_BYTES;
    for (int i = 0; i < reel->count; i++) {
        const api_image *image = reel->frames[i];
        if (tools->enlarged) {
            api_image_enlarge(tools->enlarged, image, tools->filters);
            image = tools->enlarged;
        }
        size_t size =
            libdeflate_zlib_compress(tools->compressor, image->scanlines, image->size, data, bound);
        if (reel->duration_ms > 0)
            write_frame_control(png, reel, sequence++);
        if (i == 0) {
            write_chunk(png, "IDAT", data, size);
        } else {
            png_save_uint_32(buffer, sequence++);
            write_chunk(png, "fdAT", buffer, SEQUENCE_BYTES + size);
        }
    }
}

static bool write_file(FILE *stream, const press *tools, const film *reel)
{
    const api_image *sample = tools->enlarged ? tools->enlarged : reel->frames[0];
    size_t bound = libdeflate_zlib_compress_bound(tools->compressor, sample->size);
    uint8_t *buffer = malloc(SEQUENCE_BYTES + bound);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    volatile bool written = false;
    if (!buffer || !info)
        goto done;
    if (setjmp(png_jmpbuf(png)))
        goto done;

    png_init_io(png, stream);
    api_encoder_write_header(png, info, sample);
    write_frames(png, tools, reel, buffer, bound);
    write_chunk(png, "IEND", NULL, 0);
    written = true;
done:
    png_destroy_write_struct(&png, &info);
    free(buffer);
    return written;
}

static uint8_t *write_to_memory(const press *tools, const film *reel, size_t *size)
{
    char *file = NULL;
    FILE *stream = open_memstream(&file, size);
    if (!stream)
        return NULL;
    bool written = write_file(stream, tools, reel);
    if (fclose(stream) != 0 || !written) {
        free(file);
        return NULL;
    }
    return (uint8_t *)file;
}

/* Beside this much work, a compressor costs little to make, so none is kept idle. */
static uint8_t *encode_enlarged(const film *reel, size_t *size)
{
    const api_image *first = reel->frames[0];
    int width = first->width * reel->scale;
    int height = first->height * reel->scale;
    size_t pixels = (size_t)width * (size_t)height * (size_t)reel->count;

    press tools = {.filters = pixels > COPIED_PIXELS_MAX || width > COPIED_WIDTH_MAX};
    tools.compressor = libdeflate_alloc_compressor(tools.filters ? LEVEL_FILTERED : LEVEL_COPIED);
    tools.enlarged = api_image_create(width, height);
    uint8_t *file = NULL;
    if (tools.compressor && tools.enlarged) {
        tools.enlarged->palette = first->palette;
        file = write_to_memory(&tools, reel, size);
    }
    free(tools.enlarged);
    libdeflate_free_compressor(tools.compressor);
    return file;
}

static uint8_t *encode(api_encoder *encoder, const film *reel, size_t *size)
{
    if (reel->scale > 1)
        return encode_enlarged(reel, size);
    return write_to_memory(&(press){.compressor = encoder->compressor}, reel, size);
}

uint8_t *api_encoder_png(api_encoder *encoder, const api_image *image, int scale, size_t *size)
{
    return encode(encoder, &(film){.frames = &image, .count = 1, .scale = scale}, size);
}

uint8_t *api_encoder_apng(api_encoder *encoder, const api_image *const *frames, int count,
                          int duration_ms, int scale, size_t *size)
{
    return encode(encoder, &(film){frames, count, duration_ms, scale}, size);
}
