#include "server/store/etag.h"

#include <nettle/base16.h>
#include <string.h>

etag etag_of(const cache_digest *hash)
{
    etag tag = {"\""};

    base16_encode_update(tag.text + 1, sizeof hash->bytes, hash->bytes);
    tag.text[1 + BASE16_ENCODE_LENGTH(sizeof hash->bytes)] = '"';
    return tag;
}

bool etag_matches(const etag *tag, const char *condition)
{
    if (condition[0] == '*')
        return condition[1 + strspn(condition + 1, " \t")] == '\0';

    /* A tag cannot hold a quote, so finding ours with its quotes finds a whole item of the list. */
    return strstr(condition, tag->text) != NULL;
}
