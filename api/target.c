#include "api/target.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HEAD_SEGMENTS 2

typedef enum {
    IN_PATH,
    IN_QUERY, /* where a plus sign is a space */
} url_part;

static char *trim(char *string)
{
    string += strspn(string, " ");
    size_t length = strlen(string);
    while (length > 0 && string[length - 1] == ' ')
        string[--length] = '\0';
    return string;
}

/* Ends a string at `separator`, which may be NULL, and returns what followed it. */
static const char *cut(char *separator)
{
    if (!separator)
        return "";
    *separator = '\0';
    return trim(separator + 1);
}

static void refuse_piece(api_problem *problem, const char *raw, size_t length, const char *reason)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add_quoted_bytes(&detail, raw, length);
    api_text_add(&detail, reason);
}

/*
 * Decodes one piece into the target's storage, or returns NULL. There is always room: decoding
 * only shrinks a piece, and its terminator takes the place of the separator after it.
 */
static char *decode(api_target *target, api_problem *problem, const char *raw, size_t length,
                    url_part part)
{
    char *piece = target->storage + target->used;
    size_t count = 0;
    for (size_t at = 0; at < length; at++) {
        char byte = raw[at];
        if (byte == '+' && part == IN_QUERY) {
            byte = ' ';
        } else if (byte == '%') {
            if (!isxdigit((unsigned char)raw[at + 1]) || !isxdigit((unsigned char)raw[at + 2])) {
                refuse_piece(problem, raw, length,
                             " has a % without two hex digits after it. Write % itself as %25.");
                return NULL;
            }
            const char digits[] = {raw[at + 1], raw[at + 2], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            at += 2;
        }
        piece[count++] = byte;
    }
    if (!api_text_is_printable(piece, count)) {
        refuse_piece(problem, raw, length, " must be UTF-8 text without control characters.");
        return NULL;
    }
    piece[count] = '\0';
    target->used += count + 1;
    return piece;
}

static bool add_pair(api_target *target, api_problem *problem, const char *raw, size_t length,
                     url_part part)
{
    char *piece = decode(target, problem, raw, length, part);
    if (!piece)
        return false;
    const char *value = cut(strchr(piece, '='));
    const char *name = trim(piece);

    if (target->pair_count == API_PARAMETERS_MAX) {
        api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
        api_text_add_format(&detail, "A request may have at most %d parameters.",
                            API_PARAMETERS_MAX);
        return false;
    }
    target->pairs[target->pair_count++] = (api_pair){.name = name, .value = value};
    return true;
}

const char *api_target_skip_origin(const char *raw)
{
    static const char *const schemes[] = {"http://", "https://"};
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        size_t length = strlen(schemes[i]);
        if (strncasecmp(raw, schemes[i], length) == 0)
            return raw + length + strcspn(raw + length, "/?");
    }
    return raw;
}

static size_t head_length(const char *path)
{
    size_t length = strcspn(path, "/?");
    for (int segment = 0; segment < HEAD_SEGMENTS && path[length] == '/'; segment++)
        length += 1 + strcspn(path + length + 1, "/?");
    return length;
}

/* The dot before the rev in an image's name, or NULL. */
static char *find_rev(char *stem, const char *extension)
{
    char *dot = strrchr(stem, '.');
    bool is_pinned = dot && strcasecmp(extension, "png") == 0 &&
                     strlen(dot + 1) == API_REV_LENGTH &&
                     strspn(dot + 1, API_HEX_DIGITS) == API_REV_LENGTH;
    return is_pinned ? dot : NULL;
}

static bool split_path(api_target *target, api_problem *problem, const char *path)
{
    size_t length = head_length(path);
    char *head = decode(target, problem, path, length, IN_PATH);
    if (!head)
        return false;
    target->head = trim(head);
    if (path[length] != '/')
        return true;

    for (;;) {
        path += length + 1;
        length = strcspn(path, "/?");
        if (path[length] != '/')
            break;
        if (!add_pair(target, problem, path, length, IN_PATH))
            return false;
        target->depth++;
    }

    char *file = decode(target, problem, path, length, IN_PATH);
    if (!file)
        return false;
    target->extension = cut(strrchr(file, '.'));
    target->rev = cut(find_rev(trim(file), target->extension));
    target->stem = trim(file);
    return true;
}

static bool split_query(api_target *target, api_problem *problem, const char *query)
{
    while (*query) {
        size_t length = strcspn(++query, "&");
        if (length > 0 && !add_pair(target, problem, query, length, IN_QUERY))
            return false;
        query += length;
    }
    return true;
}

bool api_target_split(api_target *out, api_problem *problem, const char *raw)
{
    if (strnlen(raw, API_TARGET_MAX + 1) > API_TARGET_MAX) {
        api_text detail = api_problem_begin(problem, API_URI_TOO_LONG);
        api_text_add_format(&detail, "A URL may be at most %d bytes long.", API_TARGET_MAX);
        return false;
    }

    /* Field by field, to spare every request the clearing of its arrays. */
    out->stem = NULL;
    out->rev = "";
    out->extension = "";
    out->pair_count = 0;
    out->depth = 0;
    out->used = 0;

    const char *path = api_target_skip_origin(raw);
    return split_path(out, problem, path) && split_query(out, problem, path + strcspn(path, "?"));
}
