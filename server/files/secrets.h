/* Signing keys and the admin token. No message ever quotes one. */
#ifndef SERVER_FILES_SECRETS_H
#define SERVER_FILES_SECRETS_H

#include "api/signature.h"
#include "cache/digest.h"

#define SECRETS_KEYS_VARIABLE "COPPICE_SIGNING_KEYS"

/* A row for the table of every command that signs or checks. */
#define SECRETS_FLAG_KEY_FILE                                                                      \
    {                                                                                              \
        .name = "signing-key-file", .argument = "FILE",                                            \
        .help = "the keys that sign URLs, one a line (or set " SECRETS_KEYS_VARIABLE ")",          \
    }

/* From `path`, which may be NULL, or the environment. On failure, these have logged why. */
bool secrets_read_keys(api_keyring *out, const char *path);

/* Keeps only its hash, so that comparing takes the same time whatever the lengths. */
bool secrets_read_token(cache_digest *out, const char *path);

#endif
