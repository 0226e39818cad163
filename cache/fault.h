/* The ways in which the disk tier fails. None of them fails a request. */
#ifndef CACHE_FAULT_H
#define CACHE_FAULT_H

typedef enum {
    CACHE_OK,
    CACHE_BAD_RECORD, /* one record is wrong, and storing it again mends it */
    CACHE_DAMAGED,    /* the file is ours but unreadable, and must be replaced */
    CACHE_OUTDATED,   /* the file is ours but has another schema, and must be replaced */
    CACHE_FOREIGN,
    CACHE_LOCKED,
    CACHE_FULL,
    CACHE_UNWRITABLE,
    CACHE_IO_ERROR,
    CACHE_NO_MEMORY,
    CACHE_FAULT_COUNT,
} cache_fault;

/* One word, for a metric's label. */
const char *cache_fault_name(cache_fault fault);

/* Words to follow the name of the file in a log. */
const char *cache_fault_cause(cache_fault fault);

/* Words to follow those, which say what a daemon does about it. */
const char *cache_fault_remedy(cache_fault fault);

cache_fault cache_fault_from_sqlite(int code);
cache_fault cache_fault_from_errno(int number);

#endif
