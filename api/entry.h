/* What stands between two commas of a list: one value, a range such as "1..8", or "all". */
#ifndef API_ENTRY_H
#define API_ENTRY_H

#include "api/parameters.h"

#define API_RANGE_MARK ".."
#define API_ENTRY_SIZE (API_TARGET_MAX + 1)

typedef struct {
    char text[API_ENTRY_SIZE];
    enum {
        API_ENTRY_ONE_VALUE,
        API_ENTRY_NUMBERS,
        API_ENTRY_KEYWORDS,
        API_ENTRY_BAD_RANGE
    } sort;
    long first;
    long count;
} api_entry;

/* Reads the first entry. Returns the rest of the list, or NULL after its last entry. */
const char *api_entry_read(api_entry *out, const api_parameter *parameter, const char *list);

/* One of its `count` values, which lasts until the next is asked for. */
const char *api_entry_item(api_entry *entry, const api_parameter *parameter, long index);

/* Only the plain spelling counts, since "07" and "7" are different seeds. */
bool api_entry_read_whole(long *out, const char *typed);

#endif
