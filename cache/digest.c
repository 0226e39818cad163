#include "cache/digest.h"

#include <nettle/sha2.h>
#include <string.h>

cache_digest cache_digest_of(const void *bytes, size_t size)
{
    struct sha256_ctx context;
    cache_digest digest;

    sha256_init(&context);
    sha256_update(&context, size, bytes);
    sha256_digest(&context, sizeof digest.bytes, digest.bytes);
    return digest;
}

bool cache_digest_equal(const cache_digest *a, const cache_digest *b)
{
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}
