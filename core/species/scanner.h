/*
 * Reads one line of a grammar, stepping over spaces. It remembers its first failure and matches
 * nothing afterward, so a parser needs only one check, at the end.
 */
#ifndef CORE_SPECIES_SCANNER_H
#define CORE_SPECIES_SCANNER_H

#include <jansson.h>
#include <stdbool.h>

#include "core/coppice.h"

#define NAME_LETTERS_MAX 15

struct name {
    char text[NAME_LETTERS_MAX + 1];
};

struct scanner {
    const char *line;
    const char *next;
    coppice_status status;
    coppice_error *error;
};

struct scanner scanner_open(const char *line, coppice_error *error);

/* Records the problem and its column, unless there has been one already. */
void scanner_fail(struct scanner *scanner, const char *problem);

/* The next character: '\0' at the end of the line, and after a failure. */
char scanner_peek(struct scanner *scanner);

bool scanner_sees(struct scanner *scanner, const char *text);

/* Each steps over what it names, if that comes next. */
bool scanner_take(struct scanner *scanner, const char *text);
bool scanner_take_number(struct scanner *scanner, float *out);
bool scanner_take_name(struct scanner *scanner, struct name *out);

/* Steps over the text, or fails. */
void scanner_expect(struct scanner *scanner, const char *text);

#endif
