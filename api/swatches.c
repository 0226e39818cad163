#include "api/swatches.h"

#include <nettle/base16.h>
#include <stdlib.h>
#include <string.h>

#define SPACES       " \t"
#define LONG_DIGITS  6
#define SHORT_DIGITS 3

const char *api_color_read(coppice_color *out, const char *typed)
{
    typed += strspn(typed, SPACES);
    typed += *typed == '#';
    size_t length = strspn(typed, API_HEX_DIGITS);
    if (length != LONG_DIGITS && length != SHORT_DIGITS)
        return NULL;

    char digits[LONG_DIGITS + 1] = "";
    for (size_t i = 0; i < LONG_DIGITS; i++)
        digits[i] = typed[i * length / LONG_DIGITS];
    *out = api_color_unpack(strtol(digits, NULL, 16));
    return typed + length + strspn(typed + length, SPACES);
}

void api_color_write(api_text *text, coppice_color color)
{
    const uint8_t channels[] = {color.red, color.green, color.blue};
    char digits[LONG_DIGITS];
    base16_encode_update(digits, sizeof channels, channels);
    api_text_add_bytes(text, digits, sizeof digits);
}

bool api_swatches_add(coppice_swatches *swatches, coppice_color color)
{
    coppice_color *end = swatches->colors + swatches->count;
    coppice_color *place = end;
    while (place > swatches->colors && memcmp(place - 1, &color, sizeof color) >= 0)
        place--;
    if (place < end && memcmp(place, &color, sizeof color) == 0)
        return true;
    if (swatches->count == COPPICE_SWATCHES_MAX)
        return false;

    memmove(place + 1, place, (size_t)(end - place) * sizeof color);
    *place = color;
    swatches->count++;
    return true;
}

bool api_swatches_read(coppice_swatches *out, const char *typed)
{
    out->count = 0;
    for (;; typed++) {
        coppice_color color;
        typed = api_color_read(&color, typed);
        if (!typed || !api_swatches_add(out, color))
            return false;
        if (*typed != ',')
            return !*typed && out->count >= COPPICE_SWATCHES_MIN;
    }
}
