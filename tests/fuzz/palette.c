/* The input is read as each kind of palette file, and as a list of colours in a URL. */
#include "api/swatches.h"
#include "server/files/palette_file.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void check_swatches(const coppice_swatches *swatches)
{
    require(swatches->count >= COPPICE_SWATCHES_MIN && swatches->count <= COPPICE_SWATCHES_MAX,
            "the count is out of range");
    for (int i = 1; i < swatches->count; i++)
        require(memcmp(&swatches->colors[i - 1], &swatches->colors[i], sizeof(coppice_color)) < 0,
                "the colours are not distinct and in order");
}

static void read_as(const char *name, const uint8_t *data, size_t size)
{
    FILE *stream = fmemopen((void *)data, size, "r");
    require(stream != NULL, "out of memory");
    coppice_swatches swatches;
    if (palette_stream_read(&swatches, stream, name))
        check_swatches(&swatches);
    fclose(stream);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    read_as("input.hex", data, size);
    read_as("input.gpl", data, size);

    char *list = strndup((const char *)data, size);
    require(list != NULL, "out of memory");
    coppice_swatches swatches;
    if (api_swatches_read(&swatches, list))
        check_swatches(&swatches);
    free(list);
    return 0;
}
