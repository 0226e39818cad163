#include "core/base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

coppice_status error_invalid(coppice_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);

    /* A message quotes a user's file, and must stay one line. */
    for (char *letter = error->message; *letter; letter++) {
        if (iscntrl((unsigned char)*letter))
            *letter = '?';
    }
    return COPPICE_INVALID;
}

coppice_status error_no_memory(coppice_error *error)
{
    error_invalid(error, "out of memory");
    return COPPICE_NO_MEMORY;
}

coppice_status error_within(coppice_error *error, const char *place, coppice_status status)
{
    if (status != COPPICE_OK) {
        coppice_error inner = *error;
        error_invalid(error, "%s: %s", place, inner.message);
    }
    return status;
}

coppice_status error_in_item(coppice_error *error, const char *item, int index,
                             coppice_status status)
{
    if (status != COPPICE_OK) {
        coppice_error inner = *error;
        error_invalid(error, "%s %d: %s", item, index + 1, inner.message);
    }
    return status;
}

coppice_status error_under(coppice_error *error, const char *group, const char *member,
                           coppice_status status)
{
    if (status != COPPICE_OK) {
        coppice_error inner = *error;
        error_invalid(error, "%s.%s.%s", group, member, inner.message);
    }
    return status;
}

void error_add_choice(coppice_error *error, const char *choice, size_t length)
{
    size_t used = strlen(error->message);
    const char *separator = error->message[used - 1] == ':' ? " " : ", ";
    (void)snprintf(error->message + used, sizeof error->message - used, "%s%.*s", separator,
                   (int)length, choice);
}
