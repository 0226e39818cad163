/* Text files as people save them: UTF-8, with or without a byte-order mark, and any line ending. */
#ifndef SERVER_FILES_LINES_H
#define SERVER_FILES_LINES_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *path;
    int number;
    char *text; /* with no white space at either end; the visitor may change it */
} line;

/* Returns false, having logged why, to stop the reading. */
typedef bool line_visitor(const line *each, void *payload);

/* Visits each line that is not blank. "-" is standard input. On failure it has logged why. */
bool lines_read(const char *path, line_visitor *visit, void *payload);

/* The same, for a file that is open. */
bool lines_read_stream(FILE *stream, const char *path, line_visitor *visit, void *payload);

/* Cuts the white space off both ends. */
char *lines_trim(char *text);

#endif
