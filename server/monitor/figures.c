#include "server/monitor/figures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STATM_SIZE 128
#define AT(member) offsetof(figures, member)

/* clang-format off */
const figure figure_table[] = {
    {"coppice_ready", "daemon", "ready",
     "1, or 0 once the daemon has been told to stop.", AT(is_ready)},
    {"coppice_uptime_seconds", "daemon", "uptime_seconds",
     "Time since the daemon started.", AT(uptime_seconds)},
    {"coppice_connections", "daemon", "connections",
     "Open connections to the public listener.", AT(connections)},
    {"process_resident_memory_bytes", "daemon", "resident_bytes",
     "Resident memory.", AT(resident_bytes)},

    {"coppice_render_threads", "queue", "threads",
     "Renders that may run at once.", AT(store.pool.threads)},
    {"coppice_renders_running", "queue", "running",
     "Renders in progress.", AT(store.pool.running)},
    {"coppice_queue_length", "queue", "waiting",
     "Renders that wait for a thread.", AT(store.pool.waiting)},
    {"coppice_queue_limit", "queue", "limit",
     "Renders that may wait.", AT(store.pool.waiting_max)},

    {"coppice_memory_cache_bytes", "memory", "bytes",
     "Size of the memory tier.", AT(store.memory.bytes)},
    {"coppice_memory_cache_budget_bytes", "memory", "budget",
     "Most that the memory tier may take.", AT(store.memory.budget)},
    {"coppice_memory_cache_entries", "memory", "entries",
     "Replies in the memory tier.", AT(store.memory.entries)},
    {"coppice_memory_cache_evictions_total", "memory", "evictions",
     "Replies evicted from the memory tier.", AT(store.memory.evictions)},

    {"coppice_disk_cache_open", "disk", "open",
     "1 while the database is open, else 0.", AT(store.disk.is_open)},
    {"coppice_disk_cache_bytes", "disk", "bytes",
     "Size of the database.", AT(store.disk.bytes)},
    {"coppice_disk_cache_wal_bytes", "disk", "wal_bytes",
     "Size of its write-ahead log.", AT(store.disk.log_bytes)},
    {"coppice_disk_cache_budget_bytes", "disk", "budget",
     "Most that the two may take together; 0 with no disk tier.", AT(store.disk.budget)},
    {"coppice_disk_cache_evictions_total", "disk", "evictions",
     "Entries evicted from the database.", AT(store.disk.evictions)},
    {"coppice_disk_cache_dropped_writes_total", "disk", "dropped_writes",
     "Renders not stored because the disk was too slow.", AT(store.disk.dropped_writes)},
    {0},
};
/* clang-format on */

/* The second number of statm, in pages. */
size_t figures_resident_bytes(void)
{
    char text[STATM_SIZE];

    FILE *stream = fopen("/proc/self/statm", "r");
    if (!stream)
        return 0;

    const char *pages = fgets(text, sizeof text, stream) ? strchr(text, ' ') : NULL;
    fclose(stream);
    return pages ? strtoul(pages, NULL, 10) * (size_t)getpagesize() : 0;
}

size_t figure_value(const figure *row, const figures *measured)
{
    return *(const size_t *)((const char *)measured + row->offset);
}
