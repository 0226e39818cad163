#include "api/context.h"

#include "api/source_hash.h"

#include <jansson.h>
#include <libdeflate.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <png.h>
#include <string.h>

/* The terminator goes in too, so that no two lists of strings give the same stream. */
static void hash_string(struct sha256_ctx *hash, const char *string)
{
    sha256_update(hash, strlen(string) + 1, (const uint8_t *)string);
}

static void hash_palette(struct sha256_ctx *hash, const api_named_palette *palette)
{
    const uint8_t count = (uint8_t)palette->swatches.count;
    hash_string(hash, palette->name);
    sha256_update(hash, sizeof count, &count);
    sha256_update(hash, count * sizeof(coppice_color), (const uint8_t *)palette->swatches.colors);
}

api_context api_context_make(const coppice_catalog *catalog, api_palettes palettes,
                             size_t max_pixels)
{
    struct sha256_ctx hash;
    sha256_init(&hash);
    hash_string(&hash, api_source_hash);
    hash_string(&hash, png_get_libpng_ver(NULL));
    hash_string(&hash, jansson_version_str());
    hash_string(&hash, LIBDEFLATE_VERSION_STRING); /* it cannot be asked at run time */
    hash_string(&hash, coppice_catalog_additions(catalog));
    for (size_t i = 0; i < palettes.count; i++)
        hash_palette(&hash, &palettes.items[i]);

    uint8_t digest[API_REV_LENGTH / 2];
    sha256_digest(&hash, sizeof digest, digest);

    api_context context = {.catalog = catalog, .palettes = palettes, .max_pixels = max_pixels};
    base16_encode_update(context.rev, sizeof digest, digest);
    return context;
}
