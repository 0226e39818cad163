#include "core/base/error.h"

#include <stdarg.h>
#include <stdio.h>

coppice_status error_invalid(coppice_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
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
