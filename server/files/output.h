/* Writing what the command line has rendered. */
#ifndef SERVER_FILES_OUTPUT_H
#define SERVER_FILES_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    OUTPUT_WRITTEN,
    OUTPUT_FAILED,      /* errno says why */
    OUTPUT_IS_TERMINAL, /* and the bytes are not text, so nothing was written */
} output_result;

typedef struct {
    const void *bytes;
    size_t size;
    bool is_text;
} output_content;

/* "-" is standard output. A file appears whole or not at all; pipes and devices are streamed to. */
output_result output_write(const char *path, const output_content *content);

/* The same, but it logs a failure and returns an exit status. */
int output_save(const char *path, const output_content *content);

/* Whether `path` is, or would become, an ordinary file. */
bool output_is_file(const char *path);

/* Whether a file is there that holds anything but these bytes. */
bool output_differs(const char *path, const void *bytes, size_t size);

/* Whether a file is there that holds this text. */
bool output_mentions(const char *path, const char *text);

#endif
