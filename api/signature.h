/*
 * Signed URLs. A signature is an HMAC-SHA256 of these lines, joined by line feeds: the route, the
 * file's name, and each NAME=VALUE as sent, in order of name. No decoded piece holds a control
 * character, so no two requests give the same message.
 */
#ifndef API_SIGNATURE_H
#define API_SIGNATURE_H

#include "api/routes.h"

#include <nettle/hmac.h>

#define API_SIGNING_KEYS_MAX 8
#define API_SIGNATURE_SIZE   (2 * SHA256_DIGEST_SIZE + 1)

typedef struct hmac_sha256_ctx api_signing_key;

/* With no keys, signing is off. */
typedef struct {
    api_signing_key keys[API_SIGNING_KEYS_MAX];
    size_t count;
} api_keyring;

/* Returns false when the ring is full. */
bool api_keyring_add(api_keyring *keyring, const char *secret);

/* Whether it is a parameter that chooses no image, and that clients may add after signing. */
bool api_signature_omits(const char *name);

/* The key that signed `target`. Returns NULL, and fills `problem`, if none did. */
const api_signing_key *api_signature_check(api_problem *problem, const api_keyring *keyring,
                                           api_route route, const api_target *target);

/* Writes the signature in hex. */
void api_signature_make(char out[API_SIGNATURE_SIZE], const api_signing_key *key, api_route route,
                        const api_target *target);

#endif
