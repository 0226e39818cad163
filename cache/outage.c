#include "cache/outage.h"

bool cache_outage_note(cache_outage *outage, cache_fault result, int64_t now_ms)
{
    unsigned seen_before = outage->faults_seen;

    if (result != CACHE_OK) {
        outage->faults_seen |= 1U << result;
        outage->last_fault_ms = now_ms;
    } else if (now_ms - outage->last_fault_ms >= CACHE_OUTAGE_CALM_MS) {
        outage->faults_seen = 0;
    }
    return outage->faults_seen != seen_before;
}
