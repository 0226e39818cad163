#include "server/log.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#define LINE_SIZE 2048

void log_line(const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    for (char *c = line; *c; c++) {
        if (iscntrl((unsigned char)*c))
            *c = '?';
    }
    fprintf(stderr, "coppice: %s\n", line);
}
