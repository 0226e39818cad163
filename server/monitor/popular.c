#include "server/monitor/popular.h"

#include "api/json.h"
#include "api/key.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define SLOT_COUNT   1024
#define LISTED_MAX   24
#define LISTED_AFTER 2   /* requests, so that a one-off costs no allocation */
#define LEAD_MAX     256 /* bounds how long last month's favourite keeps its slot */

struct slot {
    pthread_mutex_t lock;
    cache_digest key;
    int lead;        /* its requests, less its rivals' */
    size_t requests; /* since it took the slot */
    char *target;    /* NULL until it is worth listing */
};

struct popular {
    struct slot slots[SLOT_COUNT];
};

struct rank {
    size_t requests;
    char *target;
};

popular *popular_create(void)
{
    popular *self = calloc(1, sizeof *self);

    for (size_t i = 0; self && i < SLOT_COUNT; i++)
        pthread_mutex_init(&self->slots[i].lock, NULL);
    return self;
}

void popular_destroy(popular *self)
{
    for (size_t i = 0; self && i < SLOT_COUNT; i++) {
        pthread_mutex_destroy(&self->slots[i].lock);
        free(self->slots[i].target);
    }
    free(self);
}

static void credit(struct slot *slot, const char *target)
{
    slot->lead += slot->lead < LEAD_MAX;
    if (++slot->requests == LISTED_AFTER)
        slot->target = strdup(target);
}

static void hand_over(struct slot *slot, const cache_digest *key)
{
    free(slot->target);
    slot->target = NULL;
    slot->key = *key;
    slot->lead = 1;
    slot->requests = 1;
}

void popular_note(popular *self, const cache_digest *key, const char *target)
{
    uint16_t prefix;

    memcpy(&prefix, key->bytes, sizeof prefix);
    struct slot *slot = &self->slots[prefix % SLOT_COUNT];

    pthread_mutex_lock(&slot->lock);
    if (cache_digest_equal(&slot->key, key))
        credit(slot, target);
    else if (--slot->lead <= 0)
        hand_over(slot, key);
    pthread_mutex_unlock(&slot->lock);
}

static int most_requested_first(const void *left, const void *right)
{
    size_t a = ((const struct rank *)left)->requests;
    size_t b = ((const struct rank *)right)->requests;

    return (a < b) - (a > b);
}

/* In its one spelling, which has no signature. */
static json_t *rank_json(const struct rank *rank, const api_context *context)
{
    char path[API_PATH_SIZE];
    api_request request;
    api_problem problem;

    if (!rank->target || !api_request_parse(&request, &problem, context, rank->target))
        return NULL;
    api_request_path(path, &request, NULL);
    return json_pack("{s:s, s:I}", "path", path, "requests", (json_int_t)rank->requests);
}

json_t *popular_json(popular *self, const api_context *context)
{
    struct rank ranks[SLOT_COUNT];
    size_t count = 0;

    for (struct slot *slot = self->slots; slot < self->slots + SLOT_COUNT; slot++) {
        pthread_mutex_lock(&slot->lock);
        if (slot->target)
            ranks[count++] = (struct rank){slot->requests, strdup(slot->target)};
        pthread_mutex_unlock(&slot->lock);
    }
    qsort(ranks, count, sizeof *ranks, most_requested_first);

    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        if (i < LISTED_MAX)
            build_append(&list, rank_json(&ranks[i], context));
        free(ranks[i].target);
    }
    return list;
}
