#include "tests/scarcity/ration.h"

#include "core/base/arena.h"

#include <errno.h>
#include <jansson.h>
#include <libdeflate.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

static long left_to_grant = -1;
static bool has_refused;
static long blocks_held;

static bool refuses(void)
{
    if (left_to_grant < 0 || left_to_grant-- > 0)
        return false;
    has_refused = true;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block)
{
    blocks_held += block != NULL;
    return block;
}

/* The linker's --wrap dictates these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name

WRAPPED(malloc);
WRAPPED(calloc);
WRAPPED(realloc);
WRAPPED(strdup);
WRAPPED(strndup);
WRAPPED(free);
WRAPPED(open_memstream);
WRAPPED(arena_take);
WRAPPED(arena_take_zeroed);
WRAPPED(png_create_write_struct);

void *__wrap_malloc(size_t size)
{
    return refuses() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return refuses() ? NULL : counted(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!block)
        return __wrap_malloc(size);
    return refuses() ? NULL : __real_realloc(block, size);
}

char *__wrap_strdup(const char *text)
{
    return refuses() ? NULL : counted(__real_strdup(text));
}

char *__wrap_strndup(const char *text, size_t length)
{
    return refuses() ? NULL : counted(__real_strndup(text, length));
}

void __wrap_free(void *block)
{
    blocks_held -= block != NULL;
    __real_free(block);
}

/* It leaves one block for its caller to free. */
FILE *__wrap_open_memstream(char **bytes, size_t *size)
{
    return refuses() ? NULL : counted(__real_open_memstream(bytes, size));
}

void *__wrap_arena_take(struct arena *arena, size_t count, size_t size)
{
    return refuses() ? NULL : __real_arena_take(arena, count, size);
}

void *__wrap_arena_take_zeroed(struct arena *arena, size_t count, size_t size)
{
    return refuses() ? NULL : __real_arena_take_zeroed(arena, count, size);
}

static void *allocate_for_png(png_structp png, png_alloc_size_t size)
{
    (void)png;
    return __wrap_malloc(size);
}

static void free_for_png(png_structp png, void *block)
{
    (void)png;
    __wrap_free(block);
}

png_structp __wrap_png_create_write_struct(const char *version, void *context,
                                           png_error_ptr on_error, png_error_ptr on_warning)
{
    return png_create_write_struct_2(version, context, on_error, on_warning, NULL, allocate_for_png,
                                     free_for_png);
}

void ration_install(void)
{
    json_set_alloc_funcs(__wrap_malloc, __wrap_free);
    libdeflate_set_memory_allocator(__wrap_malloc, __wrap_free);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void ration_begin(long granted)
{
    left_to_grant = granted;
    has_refused = false;
}

bool ration_end(void)
{
    left_to_grant = -1;
    return has_refused;
}

long ration_blocks_held(void)
{
    return blocks_held;
}
