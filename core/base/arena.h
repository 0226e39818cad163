/* Memory that is handed out in pieces and freed all at once. A zeroed arena is empty. */
#ifndef CORE_BASE_ARENA_H
#define CORE_BASE_ARENA_H

#include <stddef.h>

struct arena {
    struct arena_block *newest;
};

/* Room for `count` items, not zeroed; NULL when memory runs out. */
void *arena_take(struct arena *arena, size_t count, size_t item_size);
void *arena_take_zeroed(struct arena *arena, size_t count, size_t item_size);

void arena_release(struct arena *arena);

#endif
