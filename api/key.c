#include "api/key.h"

#include "api/kinds.h"

#include <assert.h>
#include <nettle/sha2.h>
#include <string.h>

_Static_assert(API_KEY_SIZE == SHA256_DIGEST_SIZE, "a key is a whole digest");

/* The canonical path below the route's head: each value that is not a default, then the file. */
static void add_image_path(api_text *text, const api_request *request)
{
    for (size_t i = 0; i < api_parameter_count; i++) {
        const api_parameter *parameter = &api_parameters[i];
        if (parameter->unkeyed || parameter->kind->is_default(&request->options, parameter))
            continue;
        api_text_add(text, parameter->name);
        api_text_add(text, "=");
        parameter->kind->write(text, &request->options, parameter);
        api_text_add(text, "/");
    }
    api_text_add(text, coppice_species_describe(request->species)->id);
    api_text_add(text, ".");
    api_text_add(text, api_routes[request->route].extension);
}

void api_request_key(uint8_t out[API_KEY_SIZE], const api_context *context,
                     const api_request *request)
{
    char buffer[API_TARGET_MAX + 1];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add(&text, context->rev);
    api_text_add(&text, api_routes[request->route].head);
    if (request->species) {
        api_text_add(&text, "/");
        add_image_path(&text, request);
    }
    assert(!text.truncated);

    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, text.length, (const uint8_t *)text.bytes);
    sha256_digest(&hash, API_KEY_SIZE, out);
}

void api_request_location(char out[API_LOCATION_SIZE], const api_request *request)
{
    api_text text = api_text_begin(out, API_LOCATION_SIZE);
    for (int i = 0; i < request->depth; i++)
        api_text_add(&text, "../");
    if (request->species)
        add_image_path(&text, request);
    else
        api_text_add(&text, strrchr(api_routes[request->route].head, '/') + 1);
    assert(!text.truncated);
}
