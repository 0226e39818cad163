/* A segmented LRU over a chained hash table, behind one lock. */
#include "cache/memory.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/random.h>

#define PROBATION_SHARE  4    /* one part in this many of the budget is never protected */
#define BYTES_PER_BUCKET 2048 /* of budget: about one small value */

struct entry {
    cache_digest key;
    cache_value *value;
    size_t size;
    struct segment *segment;
    LIST_ENTRY(entry) in_bucket;
    TAILQ_ENTRY(entry) in_segment;
};

struct bucket {
    LIST_HEAD(, entry) entries;
    uint32_t offered; /* four bytes of the last key that was offered with no room to spare */
};

struct segment {
    TAILQ_HEAD(, entry) entries; /* least recently used first */
    size_t size;
};

struct cache_memory {
    pthread_mutex_t lock;
    size_t budget;
    struct segment probation;
    struct segment protected;
    size_t admissions;
    size_t evictions;
    uint64_t salt;
    size_t bucket_count;
    struct bucket buckets[];
};

static void enter_segment(struct entry *entry, struct segment *segment)
{
    TAILQ_INSERT_TAIL(&segment->entries, entry, in_segment);
    segment->size += entry->size;
    entry->segment = segment;
}

static void leave_segment(struct entry *entry, struct segment *segment)
{
    TAILQ_REMOVE(&segment->entries, entry, in_segment);
    segment->size -= entry->size;
}

static void move_to_segment(struct entry *entry, struct segment *segment)
{
    leave_segment(entry, entry->segment);
    enter_segment(entry, segment);
}

static void evict_oldest(struct segment *segment)
{
    struct entry *entry = TAILQ_FIRST(&segment->entries);

    leave_segment(entry, segment);
    assert(TAILQ_FIRST(&segment->entries) != entry); /* more than static analysis can see */
    LIST_REMOVE(entry, in_bucket);
    cache_value_unref(entry->value);
    free(entry);
}

/* Keys are hashes already. The salt stops a client from searching for ones that collide. */
static struct bucket *bucket_of(cache_memory *memory, const cache_digest *key)
{
    uint64_t prefix;

    memcpy(&prefix, key->bytes, sizeof prefix);
    return &memory->buckets[(prefix ^ memory->salt) % memory->bucket_count];
}

static struct entry *find(cache_memory *memory, const cache_digest *key)
{
    struct entry *entry = LIST_FIRST(&bucket_of(memory, key)->entries);

    while (entry && !cache_digest_equal(&entry->key, key))
        entry = LIST_NEXT(entry, in_bucket);
    return entry;
}

static size_t probation_floor(const cache_memory *memory)
{
    return memory->budget / PROBATION_SHARE;
}

static size_t total_size(const cache_memory *memory)
{
    return memory->probation.size + memory->protected.size;
}

static void protect(cache_memory *memory, struct entry *entry)
{
    move_to_segment(entry, &memory->protected);
    while (memory->protected.size > memory->budget - probation_floor(memory))
        move_to_segment(TAILQ_FIRST(&memory->protected.entries), &memory->probation);
}

static void admit(cache_memory *memory, const cache_digest *key, cache_value *value, size_t size)
{
    struct entry *entry = malloc(sizeof *entry);
    if (!entry)
        return;

    for (; total_size(memory) + size > memory->budget; memory->evictions++)
        evict_oldest(&memory->probation);
    memory->admissions++;

    *entry = (struct entry){.key = *key, .value = cache_value_ref(value), .size = size};
    struct bucket *bucket = bucket_of(memory, key);
    LIST_INSERT_HEAD(&bucket->entries, entry, in_bucket);
    enter_segment(entry, &memory->probation);
}

cache_memory *cache_memory_create(size_t budget)
{
    /* Odd, so that every bit of a key counts toward its bucket. */
    size_t bucket_count = (budget / BYTES_PER_BUCKET) | 1;

    cache_memory *memory = calloc(1, sizeof *memory + bucket_count * sizeof(struct bucket));
    if (!memory || getentropy(&memory->salt, sizeof memory->salt) != 0) {
        free(memory);
        return NULL;
    }

    pthread_mutex_init(&memory->lock, NULL);
    memory->budget = budget;
    memory->bucket_count = bucket_count;
    TAILQ_INIT(&memory->probation.entries);
    TAILQ_INIT(&memory->protected.entries);
    return memory;
}

static void empty_segment(struct segment *segment)
{
    while (!TAILQ_EMPTY(&segment->entries))
        evict_oldest(segment);
}

void cache_memory_destroy(cache_memory *memory)
{
    if (!memory)
        return;

    empty_segment(&memory->probation);
    empty_segment(&memory->protected);
    pthread_mutex_destroy(&memory->lock);
    free(memory);
}

cache_value *cache_memory_get(cache_memory *memory, const cache_digest *key)
{
    cache_value *value = NULL;

    pthread_mutex_lock(&memory->lock);
    struct entry *entry = find(memory, key);
    if (entry) {
        protect(memory, entry);
        value = cache_value_ref(entry->value);
    }
    pthread_mutex_unlock(&memory->lock);
    return value;
}

/* Notes an offer, by bytes of its key that bucket_of() does not use. True for a repeat. */
static bool is_offered_again(cache_memory *memory, const cache_digest *key)
{
    struct bucket *bucket = bucket_of(memory, key);
    uint32_t last = bucket->offered;

    memcpy(&bucket->offered, key->bytes + sizeof(uint64_t), sizeof bucket->offered);
    return bucket->offered == last;
}

static void put(cache_memory *memory, const cache_digest *key, cache_value *value, size_t size,
                bool insists)
{
    size += sizeof(struct entry);

    /* Whatever is admitted therefore fits without evicting a protected value. */
    if (size > probation_floor(memory))
        return;

    pthread_mutex_lock(&memory->lock);
    bool has_room = total_size(memory) + size <= memory->budget;
    if ((insists || has_room || is_offered_again(memory, key)) && !find(memory, key))
        admit(memory, key, value, size);
    pthread_mutex_unlock(&memory->lock);
}

void cache_memory_put(cache_memory *memory, const cache_digest *key, cache_value *value,
                      size_t size)
{
    put(memory, key, value, size, true);
}

void cache_memory_offer(cache_memory *memory, const cache_digest *key, cache_value *value,
                        size_t size)
{
    put(memory, key, value, size, false);
}

cache_memory_figures cache_memory_measure(cache_memory *memory)
{
    pthread_mutex_lock(&memory->lock);
    cache_memory_figures figures = {
        .bytes = total_size(memory),
        .budget = memory->budget,
        .entries = memory->admissions - memory->evictions,
        .evictions = memory->evictions,
    };
    pthread_mutex_unlock(&memory->lock);
    return figures;
}
