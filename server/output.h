/* Writing what the command line has rendered. */
#ifndef SERVER_OUTPUT_H
#define SERVER_OUTPUT_H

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

#endif
