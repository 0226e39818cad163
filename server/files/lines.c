#include "server/files/lines.h"

#include "server/base/log.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

char *lines_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;

    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

/* What ends in a line feed is still several lines if carriage returns end them. */
static bool visit_chunk(line *current, char *chunk, size_t length, line_visitor *visit,
                        void *payload)
{
    if (strlen(chunk) < length) {
        log_error("%s:%d: this is not UTF-8 text; save the file as UTF-8", current->path,
                  current->number + 1);
        return false;
    }
    if (strncmp(chunk, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        chunk += strlen(BYTE_ORDER_MARK);

    do {
        current->number++;
        current->text = lines_trim(strsep(&chunk, "\r"));
        if (*current->text && !visit(current, payload))
            return false;
    } while (chunk && *chunk != '\n');
    return true;
}

static bool refuse_unreadable(const char *path)
{
    log_error("cannot read '%s': %s", path, strerror(errno));
    return false;
}

bool lines_read_stream(FILE *stream, const char *path, line_visitor *visit, void *payload)
{
    line current = {.path = path};
    char *chunk = NULL;
    size_t capacity = 0;
    ssize_t length;
    bool is_sound = true;

    while (is_sound && (length = getline(&chunk, &capacity, stream)) >= 0)
        is_sound = visit_chunk(&current, chunk, (size_t)length, visit, payload);
    if (is_sound && !feof(stream))
        is_sound = refuse_unreadable(path);
    free(chunk);
    return is_sound;
}

bool lines_read(const char *path, line_visitor *visit, void *payload)
{
    if (strcmp(path, "-") == 0)
        return lines_read_stream(stdin, path, visit, payload);

    FILE *stream = fopen(path, "r");
    if (!stream)
        return refuse_unreadable(path);

    bool is_sound = lines_read_stream(stream, path, visit, payload);
    fclose(stream);
    return is_sound;
}
