#include "server/target.h"

#include "api/text.h"

#include <string.h>

const char *target_without_origin(const char *url)
{
    static const char *const schemes[] = {"http://", "https://"};

    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        size_t length = strlen(schemes[i]);

        if (strncasecmp(url, schemes[i], length) == 0)
            return url + length + strcspn(url + length, "/?");
    }
    return url;
}

/* A name is never encoded: no valid one needs it, and the parser refuses the rest. */
static void add_parameter(api_text *target, const char *word)
{
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : word;

    api_text_add(target, strchr(target->bytes, '?') ? "&" : "?");
    api_text_add_bytes(target, word, (size_t)(value - word));
    api_text_add_encoded(target, value);
}

bool target_from_words(char out[TARGET_SIZE], const char *const *words)
{
    api_text target = api_text_begin(out, TARGET_SIZE);
    const char *subject = target_without_origin(*words);

    if (*subject == '/') {
        api_text_add(&target, subject);
    } else {
        api_text_add(&target, "/v1/sprite/");
        api_text_add_encoded(&target, subject);
        api_text_add(&target, ".png");
    }

    while (*++words)
        add_parameter(&target, *words);
    return !target.truncated;
}
