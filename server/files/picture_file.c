#include "server/files/picture_file.h"

#include "server/base/log.h"
#include "server/files/output.h"

#include <png.h>
#include <stdlib.h>

_Static_assert(sizeof(coppice_pixel) == PNG_IMAGE_PIXEL_SIZE(PNG_FORMAT_RGBA),
               "libpng reads and writes pixels in place");

bool picture_create(coppice_picture *out, int width, int height)
{
    *out = (coppice_picture){width, height,
                             calloc((size_t)width * (size_t)height, sizeof *out->pixels)};
    if (!out->pixels)
        log_error("out of memory");
    return out->pixels != NULL;
}

static bool read_pixels(coppice_picture *out, png_image *image, const char *path)
{
    if (image->width > COPPICE_PICTURE_SIDE_MAX || image->height > COPPICE_PICTURE_SIDE_MAX) {
        log_error("'%s' is %u x %u pixels, and the limit is %d a side", path, image->width,
                  image->height, COPPICE_PICTURE_SIDE_MAX);
        return false;
    }

    /* Paint programs save 16 bits as they do 8, where libpng would take them for linear light. */
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    image->format = PNG_FORMAT_RGBA;
    return picture_create(out, (int)image->width, (int)image->height) &&
           png_image_finish_read(image, NULL, out->pixels, 0, NULL);
}

bool picture_file_read(coppice_picture *out, const char *path)
{
    *out = (coppice_picture){0};
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool is_read = png_image_begin_read_from_file(&image, path) && read_pixels(out, &image, path);
    if (PNG_IMAGE_FAILED(image))
        log_error("cannot read '%s' as a PNG: %s", path, image.message);
    png_image_free(&image);
    if (!is_read)
        free(out->pixels);
    return is_read;
}

/* For the caller to free. NULL when memory runs out. */
static void *encode(const coppice_picture *picture, png_alloc_size_t *size)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture->width,
        .height = (png_uint_32)picture->height,
        .format = PNG_FORMAT_RGBA,
    };
    if (!png_image_write_get_memory_size(image, *size, 0, picture->pixels, 0, NULL))
        return NULL;

    void *file = malloc(*size);
    if (file && png_image_write_to_memory(&image, file, size, 0, picture->pixels, 0, NULL))
        return file;
    free(file);
    return NULL;
}

bool picture_file_write(const char *path, const coppice_picture *picture)
{
    png_alloc_size_t size = 0;
    void *file = encode(picture, &size);
    if (!file) {
        log_error("out of memory");
        return false;
    }

    int status = output_save(path, &(output_content){.bytes = file, .size = size});
    free(file);
    return status == EXIT_SUCCESS;
}
