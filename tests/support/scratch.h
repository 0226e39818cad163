/* Tests that need files: each runs in an empty folder of its own, which is removed afterwards. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "tests/support/runner.h"

#include <stdbool.h>

typedef struct {
    char *bytes; /* the caller's to free; a NUL follows them */
    size_t size;
} file_content;

TCase *suite_add_scratch_case(Suite *suite, const char *name);

file_content file_read(const char *path);
void file_write(const char *path, const char *text);
void file_write_content(const char *path, file_content content);
bool file_exists(const char *path);

/* 0 when there is no such file. */
size_t file_size(const char *path);

void assert_file_holds(const char *path, file_content expected);

#endif
