#include "api/signature.h"

#include "api/parameters.h"
#include "api/spelling.h"

#include <nettle/base16.h>
#include <nettle/memops.h>
#include <stdlib.h>
#include <string.h>

#define HEX_LENGTH (API_SIGNATURE_SIZE - 1)

/* Never longer than the target, but for the "=" that each pair may have lacked. */
#define MESSAGE_SIZE (API_TARGET_MAX + API_PARAMETERS_MAX + 1)

bool api_keyring_add(api_keyring *keyring, const char *secret)
{
    if (keyring->count == API_SIGNING_KEYS_MAX)
        return false;

    hmac_sha256_set_key(&keyring->keys[keyring->count++], strlen(secret), (const uint8_t *)secret);
    return true;
}

bool api_signature_omits(const char *name)
{
    return api_spelling_equal(name, "sig") || api_spelling_equal(name, "rev") ||
           api_parameter_is_cache_buster(name);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const api_pair *)left)->name, ((const api_pair *)right)->name);
}

static api_text write_message(char buffer[MESSAGE_SIZE], api_route route, const api_target *target)
{
    api_text message = api_text_begin(buffer, MESSAGE_SIZE);
    api_pair pairs[API_PARAMETERS_MAX];
    size_t count = 0;

    for (int i = 0; i < target->pair_count; i++) {
        if (!api_signature_omits(target->pairs[i].name))
            pairs[count++] = target->pairs[i];
    }
    qsort(pairs, count, sizeof *pairs, compare_names);

    api_text_add(&message, api_route_name(route));
    api_text_add(&message, "\n");
    api_text_add(&message, target->stem);
    for (size_t i = 0; i < count; i++) {
        api_text_add(&message, "\n");
        api_text_add(&message, pairs[i].name);
        api_text_add(&message, "=");
        api_text_add(&message, pairs[i].value);
    }
    return message;
}

static void sign(uint8_t out[SHA256_DIGEST_SIZE], const api_signing_key *key,
                 const api_text *message)
{
    api_signing_key hmac = *key;

    hmac_sha256_update(&hmac, message->length, (const uint8_t *)message->bytes);
    hmac_sha256_digest(&hmac, SHA256_DIGEST_SIZE, out);
}

void api_signature_make(char out[API_SIGNATURE_SIZE], const api_signing_key *key, api_route route,
                        const api_target *target)
{
    char buffer[MESSAGE_SIZE];
    api_text message = write_message(buffer, route, target);
    uint8_t digest[SHA256_DIGEST_SIZE];

    sign(digest, key, &message);
    base16_encode_update(out, sizeof digest, digest);
    out[HEX_LENGTH] = '\0';
}

static const char *find_signature(const api_target *target)
{
    for (int i = 0; i < target->pair_count; i++) {
        if (api_spelling_equal(target->pairs[i].name, "sig"))
            return target->pairs[i].value;
    }
    return NULL;
}

static bool decode(uint8_t out[SHA256_DIGEST_SIZE], const char *hex)
{
    struct base16_decode_ctx decoder;
    size_t size;

    base16_decode_init(&decoder);
    return strlen(hex) == HEX_LENGTH &&
           base16_decode_update(&decoder, &size, out, HEX_LENGTH, hex) &&
           size == SHA256_DIGEST_SIZE;
}

static const api_signing_key *refuse(api_problem *problem, const char *reason)
{
    api_problem_refuse(problem, API_FORBIDDEN, reason);
    return NULL;
}

const api_signing_key *api_signature_check(api_problem *problem, const api_keyring *keyring,
                                           api_route route, const api_target *target)
{
    const char *hex = find_signature(target);
    uint8_t given[SHA256_DIGEST_SIZE];
    uint8_t expected[SHA256_DIGEST_SIZE];

    if (!hex)
        return refuse(problem, "This server draws only signed URLs, and this one has no 'sig'.");
    if (!decode(given, hex))
        return refuse(problem, "'sig' must be 64 hex digits.");

    char buffer[MESSAGE_SIZE];
    api_text message = write_message(buffer, route, target);
    for (size_t i = 0; i < keyring->count; i++) {
        sign(expected, &keyring->keys[i], &message);

        /* In constant time, so that a forger cannot find the digits one by one. */
        if (memeql_sec(given, expected, sizeof given))
            return &keyring->keys[i];
    }
    return refuse(problem, "'sig' is not the signature of this URL under any live key.");
}
