#include "server/files/target.h"

#include "api/text.h"

#include <ctype.h>
#include <string.h>

/* A name is never encoded: no valid one needs it, and the parser refuses the rest. */
static void add_parameter(api_text *target, const char *word)
{
    const char *equals = strchr(word, '=');
    const char *value = equals ? equals + 1 : word;

    api_text_add(target, strchr(target->bytes, '?') ? "&" : "?");
    api_text_add_bytes(target, word, (size_t)(value - word));
    api_text_add_encoded(target, value);
}

static api_format format_of_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (api_format format = 0; dot && format < API_FORMAT_COUNT; format++) {
        if (strcasecmp(dot + 1, api_formats[format].extension) == 0)
            return format;
    }
    return API_FORMAT_PNG;
}

size_t target_prefix_length(const char *word)
{
    const char *path = api_target_skip_origin(word);
    bool may_be_url = *path == '/' || *path == '[' || isalnum((unsigned char)*path);
    const char *version = may_be_url ? strcasestr(path, "/v1/") : NULL;
    bool is_in_path = version && (size_t)(version - path) < strcspn(path, "?\t");

    return (size_t)((is_in_path ? version : path) - word);
}

bool target_from_words(char out[TARGET_SIZE], const char *const *words, const char *output)
{
    api_text target = api_text_begin(out, TARGET_SIZE);
    const char *subject = *words + target_prefix_length(*words);

    if (*subject == '/') {
        api_text_add(&target, subject);
    } else {
        api_format format = format_of_file(output);
        api_route route =
            api_route_has(API_ROUTE_SPRITE, format) ? API_ROUTE_SPRITE : API_ROUTE_STRIP;
        api_text_add_format(&target, "%s/", api_routes[route].head);
        api_text_add_encoded(&target, subject);
        api_text_add_format(&target, ".%s", api_formats[format].extension);
    }

    while (*++words)
        add_parameter(&target, *words);
    return !target.truncated;
}

bool target_read(api_request *out, char target[TARGET_SIZE], api_problem *problem,
                 const api_context *context, const char *const *words, const char *output)
{
    if (!target_from_words(target, words, output)) {
        api_text detail = api_problem_begin(problem, API_URI_TOO_LONG);
        api_text_add_format(&detail, "the request is longer than %d bytes", API_TARGET_MAX);
        return false;
    }
    if (!api_request_parse(out, problem, context, target))
        return false;
    if (!api_route_is_live(out->route))
        return true;

    api_text detail = api_problem_begin(problem, API_NOT_FOUND);
    api_text_add_format(&detail, "only a running daemon answers %s", api_routes[out->route].head);
    return false;
}

bool target_is_atlas(const api_request *request)
{
    return api_route_draws(request->route) && api_formats[request->format].is_text;
}
