/* The one spelling of a request, and the cache key made from it. */
#ifndef API_KEY_H
#define API_KEY_H

#include "api/request.h"

#define API_KEY_SIZE        32
#define API_PATH_SIZE       (API_TARGET_MAX + sizeof "sig=/" + API_SIGNATURE_SIZE)
#define API_LOCATION_SIZE   (API_PARAMETERS_MAX * sizeof "../" + API_PATH_SIZE)
#define API_IMAGE_NAME_SIZE (API_WORD_MAX + API_REV_LENGTH + sizeof "..png")

/* SHA-256 of the rev and the canonical request. All spellings of a request share it. */
void api_request_key(uint8_t out[API_KEY_SIZE], const api_context *context,
                     const api_request *request);

/* The one spelling, in path form and without `rev`. It is signed with `key` unless that is NULL. */
void api_request_path(char out[API_PATH_SIZE], const api_request *request,
                      const api_signing_key *key);

/*
 * The same request in path form and without `rev`, relative to the target that was parsed, so
 * that it holds under a proxy's prefix. It is printable ASCII, safe in a header. A signed request
 * stays signed, with the same key.
 */
void api_request_location(char out[API_LOCATION_SIZE], const api_request *request);

/* Returns false, and fills `problem`, if the one spelling would be too long for a URL. */
bool api_request_check_length(const api_request *request, api_problem *problem);

/* The file by which an atlas names its image, which no other rev will answer to. */
void api_request_image_name(char out[API_IMAGE_NAME_SIZE], const api_context *context,
                            const api_request *request);

#endif
