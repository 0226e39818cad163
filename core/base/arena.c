#include "core/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* One block holds a typical sprite, which therefore costs a single malloc. */
#define FIRST_BLOCK_BYTES ((size_t)384 * 1024)

/*
 * glibc keeps up to twice its largest freed block for reuse. While the newest block is most of the
 * arena, the next sprite therefore finds its pages still mapped.
 */
#define BLOCK_GROWTH 4

#define ALIGNMENT alignof(max_align_t)

struct arena_block {
    struct arena_block *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
};

static struct arena_block *add_block(struct arena *arena, size_t needed)
{
    size_t usual = arena->newest ? arena->newest->capacity * BLOCK_GROWTH : FIRST_BLOCK_BYTES;
    size_t capacity = needed > usual ? needed : usual;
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
