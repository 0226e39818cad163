#include "server/http/shortcuts.h"

#include <libdeflate.h>
#include <nettle/memops.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define SLOT_COUNT 8192
#define LOCK_COUNT 64
#define TARGET_MAX 200 /* a signed path with half a dozen parameters */

struct slot {
    reply_ticket ticket;
    size_t length; /* 0 while it is empty */
    char target[TARGET_MAX];
};

struct shortcuts {
    pthread_mutex_t locks[LOCK_COUNT];
    struct slot slots[SLOT_COUNT];
};

shortcuts *shortcuts_create(void)
{
    shortcuts *self = calloc(1, sizeof *self);

    for (size_t i = 0; self && i < LOCK_COUNT; i++)
        pthread_mutex_init(&self->locks[i], NULL);
    return self;
}

void shortcuts_destroy(shortcuts *self)
{
    for (size_t i = 0; self && i < LOCK_COUNT; i++)
        pthread_mutex_destroy(&self->locks[i]);
    free(self);
}

static struct slot *lock_slot(shortcuts *self, const char *target, size_t length)
{
    size_t index = libdeflate_crc32(0, target, length) % SLOT_COUNT;

    pthread_mutex_lock(&self->locks[index % LOCK_COUNT]);
    return &self->slots[index];
}

static void unlock_slot(shortcuts *self, const struct slot *slot)
{
    pthread_mutex_unlock(&self->locks[(slot - self->slots) % LOCK_COUNT]);
}

bool shortcuts_find(shortcuts *self, reply_ticket *out, const char *target)
{
    size_t length = strlen(target);
    const struct slot *slot = lock_slot(self, target, length);

    /* In constant time, because the slot may hold a signature that this target is guessing at. */
    bool is_known =
        length > 0 && slot->length == length && memeql_sec(slot->target, target, length);
    if (is_known)
        *out = slot->ticket;
    unlock_slot(self, slot);
    return is_known;
}

void shortcuts_add(shortcuts *self, const char *target, const reply_ticket *ticket)
{
    size_t length = strlen(target);
    if (length > TARGET_MAX)
        return;

    struct slot *slot = lock_slot(self, target, length);
    slot->ticket = *ticket;
    slot->length = length;
    memcpy(slot->target, target, length);
    unlock_slot(self, slot);
}
