/* The flags that choose the disk cache, for every command that writes it. */
#ifndef SERVER_COMMANDS_CACHE_FLAGS_H
#define SERVER_COMMANDS_CACHE_FLAGS_H

#include "cache/disk.h"
#include "server/base/flag.h"

#include <limits.h>
#include <sys/param.h>

#define CACHE_FLAGS_BUDGET_MAX ((size_t)MIN(UINT64_C(1) << 40, SIZE_MAX))

#define CACHE_FLAG_FILE                                                                            \
    {                                                                                              \
        .name = "cache", .argument = "FILE|none",                                                  \
        .help = "the disk cache (default: $XDG_CACHE_HOME/coppice/cache.db)",                      \
    }

#define CACHE_FLAG_SIZE                                                                            \
    {                                                                                              \
        .name = "cache-size", .argument = "SIZE", .help = "most disk space for the cache",         \
        .fallback = "1G", .kind = FLAG_BYTES, .min = CACHE_DISK_BUDGET_MIN,                        \
        .max = CACHE_FLAGS_BUDGET_MAX,                                                             \
    }

/* The file that --cache means, which may lie in `buffer`. NULL for "none", or with no home. */
const char *cache_flags_path(char buffer[PATH_MAX], const char *given);

#endif
