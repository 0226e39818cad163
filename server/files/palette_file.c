#include "server/files/palette_file.h"

#include "api/problem.h"
#include "api/swatches.h"
#include "server/base/log.h"
#include "server/files/lines.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t"

typedef enum {
    LINE_COLOR,
    LINE_OTHER, /* blank, a comment or a heading */
    LINE_BAD,
} line_kind;

typedef struct {
    const char *extension;
    const char *expected;
    line_kind (*read)(coppice_color *out, const char *text);
} format;

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool is_comment(const char *text)
{
    return !*text || *text == '#' || *text == ';' || starts_with(text, "//");
}

static line_kind read_hex_line(coppice_color *out, const char *text)
{
    const char *rest = api_color_read(out, text);
    coppice_color another;
    if (rest && is_comment(rest) && !api_color_read(&another, rest))
        return LINE_COLOR;

    /* "#12345" is a slip, and to skip it as a comment would lose a colour unseen. */
    bool is_slip = *text == '#' && isalnum((unsigned char)text[1]) &&
                   strcspn(text, "0123456789") < strcspn(text, SPACES);
    bool is_list = *text == '#' && rest && (*rest == ',' || *rest == '#');
    return is_comment(text) && !is_slip && !is_list ? LINE_OTHER : LINE_BAD;
}

static line_kind read_gpl_line(coppice_color *out, const char *text)
{
    static const char *const headings[] = {"GIMP Palette", "Name:", "Columns:", "Channels:"};
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        if (starts_with(text, headings[i]))
            return LINE_OTHER;
    }
    if (is_comment(text))
        return LINE_OTHER;

    /* The colour's name follows its channels. */
    uint8_t channels[3];
    for (size_t i = 0; i < sizeof channels; i++) {
        char *rest;
        long value = strtol(text, &rest, 10);
        if (rest == text || value < 0 || value > UINT8_MAX || !strchr(SPACES, *rest))
            return LINE_BAD;
        channels[i] = (uint8_t)value;
        text = rest;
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

static bool read_line(const line *each, void *swatches)
{
    const format *kind = format_of(each->path);
    coppice_color color;

    line_kind found = kind->read(&color, each->text);
    if (found == LINE_BAD) {
        char buffer[API_DETAIL_SIZE];
        api_text quoted = api_text_begin(buffer, sizeof buffer);
        api_text_add_quoted(&quoted, each->text);
        log_error("%s:%d: expected %s, not %s", each->path, each->number, kind->expected, buffer);
        return false;
    }
    if (found == LINE_COLOR && !api_swatches_add(swatches, color)) {
        log_error("%s:%d: a palette may have at most %d colours", each->path, each->number,
                  COPPICE_SWATCHES_MAX);
        return false;
    }
    return true;
}

static bool has_enough(const coppice_swatches *swatches, const char *path)
{
    if (swatches->count < COPPICE_SWATCHES_MIN)
        log_error("%s: a palette needs at least %d different colours, and this has %d", path,
                  COPPICE_SWATCHES_MIN, swatches->count);
    return swatches->count >= COPPICE_SWATCHES_MIN;
}

bool palette_stream_read(coppice_swatches *out, FILE *stream, const char *path)
{
    out->count = 0;
    return lines_read_stream(stream, path, read_line, out) && has_enough(out, path);
}

bool palette_file_read(coppice_swatches *out, const char *path)
{
    out->count = 0;
    return lines_read(path, read_line, out) && has_enough(out, path);
}
