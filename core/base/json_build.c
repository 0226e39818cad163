#include "core/base/json_build.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 1024

struct buffer {
    char *bytes; /* NULL once it has failed to grow */
    size_t length;
    size_t capacity;
};

static int append(const char *bytes, size_t count, void *payload)
{
    struct buffer *buffer = payload;
    if (buffer->bytes && buffer->length + count >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + count);
        char *grown = realloc(buffer->bytes, buffer->capacity);
        if (!grown)
            free(buffer->bytes);
        buffer->bytes = grown;
    }
    if (!buffer->bytes)
        return -1;
    memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    return 0;
}

char *build_text(const json_t *json, int digits)
{
    struct buffer buffer = {.bytes = malloc(FIRST_CAPACITY), .capacity = FIRST_CAPACITY};
    size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(digits);
    if (json_dump_callback(json, append, &buffer, flags) != 0 || !buffer.bytes) {
        free(buffer.bytes);
        return NULL;
    }
    buffer.bytes[buffer.length] = '\0';
    return buffer.bytes;
}

static void abandon(json_t **container)
{
    json_decref(*container);
    *container = NULL;
}

void build_set(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0)
        abandon(object);
}

void build_append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0)
        abandon(array);
}
