#include "core/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* One block holds a typical sprite, which therefore costs a single malloc. */
#define BLOCK_BYTES ((size_t)384 * 1024)
#define ALIGNMENT   alignof(max_align_t)

struct arena_block {
    struct arena_block *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
};

static struct arena_block *add_block(struct arena *arena, size_t needed)
{
    size_t capacity = needed > BLOCK_BYTES ? needed : BLOCK_BYTES;
    struct arena_block *block = malloc(sizeof *block + capacity);
    if (!block)
        return NULL;

    *block = (struct arena_block){.older = arena->newest, .capacity = capacity};
    arena->newest = block;
    return block;
}

void *arena_take(struct arena *arena, size_t count, size_t item_size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, item_size, &bytes) || bytes > SIZE_MAX / 2)
        return NULL;
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

    struct arena_block *block = arena->newest;
    if (!block || block->capacity - block->used < bytes)
        block = add_block(arena, bytes);
    if (!block)
        return NULL;

    void *piece = block->bytes + block->used;
    block->used += bytes;
    return piece;
}

void *arena_take_zeroed(struct arena *arena, size_t count, size_t item_size)
{
    void *piece = arena_take(arena, count, item_size);
    return piece ? memset(piece, 0, count * item_size) : NULL;
}

void arena_release(struct arena *arena)
{
    struct arena_block *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        struct arena_block *older = block->older;
        free(block);
        block = older;
    }
}
