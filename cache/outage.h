/* Decides what is news: each kind of fault once in an outage, and the outage's end. */
#ifndef CACHE_OUTAGE_H
#define CACHE_OUTAGE_H

#include "cache/fault.h"

#include <stdbool.h>
#include <stdint.h>

/* A nearly full disk takes some writes and refuses others, so one success proves little. */
#define CACHE_OUTAGE_CALM_MS 10000

/* All zero means that there is no outage. */
typedef struct {
    unsigned faults_seen; /* one bit for each kind */
    int64_t last_fault_ms;
} cache_outage;

/* Notes the result of an operation, and returns whether to tell the operator of it. */
bool cache_outage_note(cache_outage *outage, cache_fault result, int64_t now_ms);

#endif
