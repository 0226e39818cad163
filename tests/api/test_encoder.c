#include "api/encoder.h"
#include "tests/api/fixture.h"

#include <png.h>
#include <stdlib.h>

#define ROUNDS 16
#define SCALES 6

#define SIGNATURE_BYTES 8
#define FIELD_BYTES     4 /* a chunk's length, its type and its checksum have this many each */

static api_image *random_image(void)
{
    coppice_palette palette = {.count = random_between(2, COPPICE_INKS_MAX + 1)};
    for (int ink = 1; ink < palette.count; ink++) {
        uint8_t red = (uint8_t)random_between(0, UINT8_MAX);
        palette.colors[ink] = (coppice_color){.red = red, .green = (uint8_t)ink, .blue = 200};
    }

    int width = random_between(1, 300);
    api_image *image = api_image_create(width, random_between(1, 300));
    ck_assert_ptr_nonnull(image);
    api_palette_set(&image->palette, &palette);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++)
            api_image_row(image, y)[x] = (uint8_t)random_between(0, palette.count - 1);
    }
    return image;
}

static uint8_t *encode(const api_image *image, int scale, size_t *size)
{
    api_encoder *encoder = api_encoder_create();
    ck_assert_ptr_nonnull(encoder);
    uint8_t *file = api_encoder_png(encoder, image, scale, size);
    ck_assert_ptr_nonnull(file);
    api_encoder_destroy(encoder);
    return file;
}

static int count_wrong_pixels(api_image *image, int scale, const uint32_t *rgba)
{
    int wrong = 0;
    for (int y = 0; y < image->height * scale; y++) {
        for (int x = 0; x < image->width * scale; x++) {
            uint8_t ink = api_image_row(image, y / scale)[x / scale];
            coppice_color color = image->palette.colors[ink];
            const uint8_t expected[] = {color.red, color.green, color.blue, ink ? UINT8_MAX : 0};
            wrong += memcmp(rgba++, expected, sizeof expected) != 0;
        }
    }
    return wrong;
}

START_TEST(libpng_reads_back_the_same_colours)
{
    random_start(_i);
    api_image *image = random_image();
    size_t size;
    int scale = 1 + _i % SCALES;
    uint8_t *file = encode(image, scale, &size);

    picture decoded = decode(file, size);
    ck_assert_int_eq(decoded.width, image->width * scale);
    ck_assert_int_eq(decoded.height, image->height * scale);
    ck_assert_int_eq(count_wrong_pixels(image, scale, decoded.pixels), 0);
    free(decoded.pixels);
    free(file);
    free(image);
}
END_TEST

START_TEST(there_is_no_time_or_gamma_chunk)
{
    random_start(0);
    api_image *image = random_image();
    size_t size;
    uint8_t *file = encode(image, 1, &size);

    char buffer[64];
    api_text types = api_text_begin(buffer, sizeof buffer);
    for (size_t at = SIGNATURE_BYTES; at < size; at += png_get_uint_32(file + at) + 3 * FIELD_BYTES)
        api_text_add_format(&types, "%.4s ", (const char *)file + at + FIELD_BYTES);
    ck_assert_str_eq(types.bytes, "IHDR PLTE tRNS IDAT IEND ");
    free(file);
    free(image);
}
END_TEST

Suite *encoder_suite(void)
{
    Suite *suite = suite_create("encoder");
    TCase *tests = suite_add_case(suite, "encoder");
    tcase_add_loop_test(tests, libpng_reads_back_the_same_colours, 0, ROUNDS);
    tcase_add_test(tests, there_is_no_time_or_gamma_chunk);
    return suite;
}
