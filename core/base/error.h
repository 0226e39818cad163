/* Writes the one line of a coppice_error, from the fault outward to its file. */
#ifndef CORE_BASE_ERROR_H
#define CORE_BASE_ERROR_H

#include "core/coppice.h"

/* Each writes the message and returns the matching status. */
coppice_status error_invalid(coppice_error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
coppice_status error_no_memory(coppice_error *error);

/* Puts "place: " before the message, when `status` is a failure. Returns `status`. */
coppice_status error_within(coppice_error *error, const char *place, coppice_status status);

/* The same for the place "item N", where N counts from 1 and `index` from 0. */
coppice_status error_in_item(coppice_error *error, const char *item, int index,
                             coppice_status status);

/* The same for a message that begins with a field's path, which it extends. */
coppice_status error_under(coppice_error *error, const char *group, const char *member,
                           coppice_status status);

/* Adds one item to a list that follows a colon. */
void error_add_choice(coppice_error *error, const char *choice, size_t length);

#endif
