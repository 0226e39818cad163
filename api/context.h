/* What every request is answered against: the species, the palettes, the limits and the rev. */
#ifndef API_CONTEXT_H
#define API_CONTEXT_H

#include "api/palettes.h"
#include "api/signature.h"

#define API_MAX_PIXELS_DEFAULT 4000000

/* Never changes once made, so threads may share it. */
typedef struct {
    const coppice_catalog *catalog; /* borrowed */
    api_palettes palettes;          /* borrowed */
    const api_keyring *keyring;     /* borrowed; NULL when images need no signature */
    size_t max_pixels;              /* in one image, after scaling */
    char rev[API_REV_LENGTH + 1];   /* a hash, in hex, of all that can change a reply's bytes */
} api_context;

api_context api_context_make(const coppice_catalog *catalog, api_palettes palettes,
                             size_t max_pixels);

#endif
