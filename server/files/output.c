#include "server/files/output.h"

#include "server/base/flag.h"
#include "server/base/log.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_SUFFIX_SIZE 32

static output_result write_stream(FILE *stream, const output_content *content)
{
    if (!content->is_text && isatty(fileno(stream)))
        return OUTPUT_IS_TERMINAL;

    size_t written = fwrite(content->bytes, 1, content->size, stream);
    return written == content->size && fflush(stream) == 0 ? OUTPUT_WRITTEN : OUTPUT_FAILED;
}

static output_result write_and_close(FILE *stream, const output_content *content)
{
    output_result result = write_stream(stream, content);

    return fclose(stream) == 0 ? result : OUTPUT_FAILED;
}

static output_result replace_file(const char *path, const output_content *content)
{
    char temporary[PATH_MAX + TEMPORARY_SUFFIX_SIZE];

    snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)gettid());
    FILE *stream = fopen(temporary, "wbx");
    if (!stream)
        return OUTPUT_FAILED;
    if (write_and_close(stream, content) == OUTPUT_WRITTEN && rename(temporary, path) == 0)
        return OUTPUT_WRITTEN;

    int cause = errno;
    unlink(temporary);
    errno = cause;
    return OUTPUT_FAILED;
}

int output_save(const char *path, const output_content *content)
{
    output_result result = output_write(path, content);

    if (result == OUTPUT_IS_TERMINAL) {
        log_error("not writing an image to a terminal; use -o FILE or a pipe");
        return EXIT_USAGE;
    }
    if (result == OUTPUT_FAILED) {
        log_error("cannot write '%s': %s", path, strerror(errno));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

bool output_is_file(const char *path)
{
    struct stat status;

    return strcmp(path, "-") != 0 && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

output_result output_write(const char *path, const output_content *content)
{
    char resolved[PATH_MAX];

    if (strcmp(path, "-") == 0)
        return write_stream(stdout, content);

    if (!output_is_file(path)) {
        FILE *stream = fopen(path, "wb");
        return stream ? write_and_close(stream, content) : OUTPUT_FAILED;
    }

    /* Through a symbolic link, rather than over it. */
    return replace_file(realpath(path, resolved) ? resolved : path, content);
}

bool output_differs(const char *path, const void *bytes, size_t size)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno != ENOENT;

    size_t same = 0;
    while (same < size && getc(stream) == ((const unsigned char *)bytes)[same])
        same++;
    bool differs = same < size || getc(stream) != EOF;
    fclose(stream);
    return differs;
}

bool output_mentions(const char *path, const char *text)
{
    FILE *stream = fopen(path, "r");
    if (!stream)
        return false;

    char *content = NULL;
    size_t capacity = 0;
    bool mentions = getdelim(&content, &capacity, '\0', stream) > 0 && strstr(content, text);
    free(content);
    fclose(stream);
    return mentions;
}
