#include "server/base/log.h"

#include "api/json.h"
#include "cache/clock.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unictype.h>
#include <unistr.h>

#define LINE_SIZE 2048

static bool is_json;

void log_as_json(void)
{
    is_json = true;
}

void log_time(char out[LOG_TIME_SIZE])
{
    struct timespec now;
    struct tm parts;

    clock_gettime(CLOCK_REALTIME, &now);
    size_t length = strftime(out, LOG_TIME_SIZE, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    snprintf(out + length, LOG_TIME_SIZE - length, ".%03ldZ", now.tv_nsec / CACHE_NS_PER_MS);
}

/* Users' text must not end the line, steer a terminal or be invalid in JSON. */
static void make_printable(char *line)
{
    for (size_t left = strlen(line); left > 0;) {
        ucs4_t letter;
        int decoded = u8_mbtoucr(&letter, (const uint8_t *)line, left);
        size_t length = decoded > 0 ? (size_t)decoded : 1;

        if (decoded <= 0 || uc_is_cntrl(letter))
            memset(line, '?', length);
        line += length;
        left -= length;
    }
}

static void write_json(const char *level, const char *message)
{
    char time[LOG_TIME_SIZE];

    log_time(time);
    char *line = api_json_finish(
        json_pack("{s:s, s:s, s:s}", "time", time, "level", level, "message", message));
    if (line)
        fprintf(stderr, "%s\n", line);
    free(line);
}

__attribute__((format(printf, 2, 0))) static void write_line(const char *level, const char *format,
                                                             va_list arguments)
{
    char message[LINE_SIZE];

    vsnprintf(message, sizeof message, format, arguments);
    make_printable(message);
    if (is_json)
        write_json(level, message);
    else
        fprintf(stderr, "coppice: %s\n", message);
}

void log_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    write_line("error", format, arguments);
    va_end(arguments);
}

void log_warning(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    write_line("warning", format, arguments);
    va_end(arguments);
}

void log_info(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    write_line("info", format, arguments);
    va_end(arguments);
}
