#include "server/files/secrets.h"

#include "server/base/log.h"
#include "server/files/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SECRET_LENGTH_MIN 16

/* Spaces and quotes are refused because a reader could not tell whether they count. */
static bool check_secret(const line *each)
{
    size_t length = 0;

    while (isgraph((unsigned char)each->text[length]) && !strchr(",\"'", each->text[length]))
        length++;
    if (length >= SECRET_LENGTH_MIN && !each->text[length])
        return true;

    log_error("%s:%d: a secret is %d or more ASCII characters, with no space, comma or quote; "
              "'openssl rand -hex 32' makes one",
              each->path, each->number, SECRET_LENGTH_MIN);
    return false;
}

static bool is_comment(const line *each)
{
    return each->text[0] == '#';
}

static bool add_key(const line *each, void *keyring)
{
    if (is_comment(each))
        return true;
    if (!check_secret(each))
        return false;
    if (api_keyring_add(keyring, each->text))
        return true;

    log_error("%s:%d: at most %d keys may be live", each->path, each->number, API_SIGNING_KEYS_MAX);
    return false;
}

static bool add_listed_keys(api_keyring *keyring, const char *list)
{
    char *copy = strdup(list);
    line each = {.path = SECRETS_KEYS_VARIABLE};
    bool is_sound = true;

    for (char *rest = copy; rest && is_sound;) {
        each.number++;
        each.text = lines_trim(strsep(&rest, ",\n"));
        is_sound = !*each.text || add_key(&each, keyring);
    }
    free(copy);
    return is_sound;
}

bool secrets_read_keys(api_keyring *out, const char *path)
{
    const char *list = getenv(SECRETS_KEYS_VARIABLE);
    bool is_listed = list && *list;

    out->count = 0;
    if (!path && !is_listed)
        return true;
    if (path && is_listed) {
        log_error("signing keys come from a file or from " SECRETS_KEYS_VARIABLE ", not both");
        return false;
    }
    if (!(path ? lines_read(path, add_key, out) : add_listed_keys(out, list)))
        return false;

    /* To serve unsigned now would be the opposite of what was meant. */
    if (out->count == 0)
        log_error("%s holds no key", path ? path : SECRETS_KEYS_VARIABLE);
    return out->count > 0;
}

struct tokens {
    cache_digest last;
    int count;
};

static bool add_token(const line *each, void *payload)
{
    struct tokens *tokens = payload;

    if (is_comment(each))
        return true;

    tokens->last = cache_digest_of(each->text, strlen(each->text));
    tokens->count++;
    return check_secret(each);
}

bool secrets_read_token(cache_digest *out, const char *path)
{
    struct tokens tokens = {0};

    if (!lines_read(path, add_token, &tokens))
        return false;
    if (tokens.count != 1)
        log_error("%s must hold one token, and holds %d", path, tokens.count);
    *out = tokens.last;
    return tokens.count == 1;
}
