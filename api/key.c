#include "api/key.h"

#include "api/kinds.h"
#include "api/tuning.h"

#include <assert.h>
#include <nettle/sha2.h>
#include <string.h>

_Static_assert(API_KEY_SIZE == SHA256_DIGEST_SIZE, "a key is a whole digest");

/* A list of one is spelled as a plain value is. */
static void add_pair(api_text *text, const api_request *request, const api_options *first,
                     const api_parameter *parameter)
{
    bool is_list = api_lists_count(&request->lists, parameter) > 1;
    if (parameter->unkeyed || (!is_list && parameter->kind->is_default(first, parameter)))
        return;

    api_text_add(text, parameter->name);
    api_text_add(text, "=");
    if (is_list)
        api_lists_write(text, &request->lists, parameter);
    else
        parameter->kind->write(text, first, parameter);
    api_text_add(text, "/");
}

/* The canonical path below the route's head: each value that is not a default, then the file. */
static void add_file_path(api_text *text, const api_request *request)
{
    api_options first = request->options;
    api_lists_choose(&request->lists, &first, 0);
    for (size_t i = 0; i < api_parameter_count; i++)
        add_pair(text, request, &first, &api_parameters[i]);
    api_tuning_write(text, &request->tuning);
    api_text_add(text, request->name);
    api_text_add(text, ".");
    api_text_add(text, api_formats[request->format].extension);
}

static void add_path(api_text *text, const api_request *request)
{
    api_text_add(text, api_routes[request->route].head);
    if (*request->name) {
        api_text_add(text, "/");
        add_file_path(text, request);
    }
}

bool api_request_check_length(const api_request *request, api_problem *problem)
{
    char buffer[API_TARGET_MAX + 1];
    api_text text = api_text_begin(buffer, sizeof buffer);
    add_path(&text, request);
    if (text.truncated) {
        api_text detail = api_problem_begin(problem, API_URI_TOO_LONG);
        api_text_add_format(&detail,
                            "A URL may be at most %d bytes long once it is percent-encoded.",
                            API_TARGET_MAX);
    }
    return !text.truncated;
}

void api_request_image_name(char out[API_IMAGE_NAME_SIZE], const api_context *context,
                            const api_request *request)
{
    api_text text = api_text_begin(out, API_IMAGE_NAME_SIZE);
    api_text_add_format(&text, "%s.%s.%s", request->name, context->rev,
                        api_formats[API_FORMAT_PNG].extension);
}

void api_request_key(uint8_t out[API_KEY_SIZE], const api_context *context,
                     const api_request *request)
{
    char buffer[API_REV_LENGTH + API_TARGET_MAX + 1];
    api_text text = api_text_begin(buffer, sizeof buffer);
    api_text_add(&text, context->rev);
    add_path(&text, request);
    assert(!text.truncated);

    struct sha256_ctx hash;
    sha256_init(&hash);
    sha256_update(&hash, text.length, (const uint8_t *)text.bytes);
    sha256_digest(&hash, API_KEY_SIZE, out);
}

void api_request_path(char out[API_PATH_SIZE], const api_request *request,
                      const api_signing_key *key)
{
    api_text text = api_text_begin(out, API_PATH_SIZE);
    char signature[API_SIGNATURE_SIZE];
    api_target pieces;
    api_problem problem;

    add_path(&text, request);
    if (!key || !api_route_draws(request->route) || !api_target_split(&pieces, &problem, out))
        return;

    api_signature_make(signature, key, request->route, &pieces);
    text.length = (size_t)(strrchr(out, '/') - out);
    api_text_add_format(&text, "/sig=%s/%s.%s", signature, pieces.stem, pieces.extension);
}

void api_request_location(char out[API_LOCATION_SIZE], const api_request *request)
{
    api_text text = api_text_begin(out, API_LOCATION_SIZE);
    char path[API_PATH_SIZE];

    api_request_path(path, request, request->signer);
    for (int i = 0; i < request->depth; i++)
        api_text_add(&text, "../");

    const char *folder_end =
        *request->name ? path + strlen(api_routes[request->route].head) : strrchr(path, '/');
    api_text_add(&text, folder_end + 1);
    assert(!text.truncated);
}
