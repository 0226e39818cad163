#include "server/palette_file.h"

#include "api/problem.h"
#include "api/swatches.h"
#include "server/log.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SPACES          " \t"

typedef enum {
    LINE_COLOR,
    LINE_OTHER, /* blank, a comment or a heading */
    LINE_BAD,
} line_kind;

typedef struct {
    const char *extension;
    const char *expected;
    line_kind (*read)(coppice_color *out, const char *line);
} format;

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool is_comment(const char *text)
{
    return !*text || *text == '#' || *text == ';' || starts_with(text, "//");
}

static line_kind read_hex_line(coppice_color *out, const char *line)
{
    const char *rest = api_color_read(out, line);
    coppice_color another;
    if (rest && is_comment(rest) && !api_color_read(&another, rest))
        return LINE_COLOR;

    /* "#12345" is a slip, and to skip it as a comment would lose a colour unseen. */
    bool is_slip = *line == '#' && isalnum((unsigned char)line[1]) &&
                   strcspn(line, "0123456789") < strcspn(line, SPACES);
    bool is_list = *line == '#' && rest && (*rest == ',' || *rest == '#');
    return is_comment(line) && !is_slip && !is_list ? LINE_OTHER : LINE_BAD;
}

static line_kind read_gpl_line(coppice_color *out, const char *line)
{
    static const char *const headings[] = {"GIMP Palette", "Name:", "Columns:", "Channels:"};
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        if (starts_with(line, headings[i]))
            return LINE_OTHER;
    }
    if (is_comment(line))
        return LINE_OTHER;

    /* The colour's name follows its channels. */
    uint8_t channels[3];
    for (size_t i = 0; i < sizeof channels; i++) {
        char *rest;
        long value = strtol(line, &rest, 10);
        if (rest == line || value < 0 || value > UINT8_MAX || !strchr(SPACES, *rest))
            return LINE_BAD;
        channels[i] = (uint8_t)value;
        line = rest;
    }
    *out = (coppice_color){channels[0], channels[1], channels[2]};
    return LINE_COLOR;
}

static const format formats[] = {
    {".hex", "one hex colour, such as 1a2b3c", read_hex_line},
    {".gpl", "red, green and blue from 0 to 255", read_gpl_line},
};

static const format *format_of(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(dot, formats[i].extension) == 0)
            return &formats[i];
    }
    return NULL;
}

bool palette_file_is_named(const char *name)
{
    return format_of(name) != NULL;
}

static bool read_line(coppice_swatches *swatches, char *line, size_t length, const char *path,
                      int number)
{
    if (strlen(line) < length) {
        log_line("%s:%d: this is not UTF-8 text; save the file as UTF-8", path, number);
        return false;
    }
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        line[--length] = '\0';
    if (strchr(line, '\r')) {
        log_line("%s:%d: lines must end in LF or CRLF, not CR alone", path, number);
        return false;
    }
    line += starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    line += strspn(line, SPACES);

    coppice_color color;
    line_kind kind = format_of(path)->read(&color, line);
    if (kind == LINE_BAD) {
        char buffer[API_DETAIL_SIZE];
        api_text found = api_text_begin(buffer, sizeof buffer);
        api_text_add_quoted(&found, line, strlen(line));
        log_line("%s:%d: expected %s, not %s", path, number, format_of(path)->expected, buffer);
        return false;
    }
    if (kind == LINE_COLOR && !api_swatches_add(swatches, color)) {
        log_line("%s:%d: a palette may have at most %d colours", path, number,
                 COPPICE_SWATCHES_MAX);
        return false;
    }
    return true;
}

static bool refuse_unreadable(const char *path)
{
    log_line("cannot read '%s': %s", path, strerror(errno));
    return false;
}

bool palette_stream_read(coppice_swatches *out, FILE *stream, const char *path)
{
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    bool is_sound = true;

    out->count = 0;
    for (int number = 1; is_sound && (length = getline(&line, &capacity, stream)) >= 0; number++)
        is_sound = read_line(out, line, (size_t)length, path, number);

    if (is_sound && !feof(stream)) {
        is_sound = refuse_unreadable(path);
    } else if (is_sound && out->count < COPPICE_SWATCHES_MIN) {
        log_line("%s: a palette needs at least %d different colours, and this has %d", path,
                 COPPICE_SWATCHES_MIN, out->count);
        is_sound = false;
    }
    free(line);
    return is_sound;
}

bool palette_file_read(coppice_swatches *out, const char *path)
{
    FILE *stream = fopen(path, "r");
    if (!stream)
        return refuse_unreadable(path);
    bool is_sound = palette_stream_read(out, stream, path);
    fclose(stream);
    return is_sound;
}
