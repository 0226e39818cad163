/* Colours as people write them: "1a2b3c", "#1A2B3C" or "#abc", alone or in lists. */
#ifndef API_SWATCHES_H
#define API_SWATCHES_H

#include "api/text.h"
#include "core/coppice.h"

/* From 0xRRGGBB. */
static inline coppice_color api_color_unpack(long value)
{
    return (coppice_color){(uint8_t)(value >> 16), (uint8_t)(value >> 8), (uint8_t)value};
}

/* Skips spaces on both sides of the colour and returns what follows; NULL if there is none. */
const char *api_color_read(coppice_color *out, const char *typed);

void api_color_write(api_text *text, coppice_color color);

/* Keeps them sorted and distinct, so that equal sets are equal lists. False if there is no room. */
bool api_swatches_add(coppice_swatches *swatches, coppice_color color);

/* Reads colours parted by commas. False if one is malformed, or there are too few or too many. */
bool api_swatches_read(coppice_swatches *out, const char *typed);

#endif
