#include "cache/fault.h"

#include <errno.h>
#include <sqlite3.h>

static const struct {
    const char *name;
    const char *cause;
    const char *remedy;
} faults[CACHE_FAULT_COUNT] = {
    [CACHE_OK] = {"ok", "is working again", ""},
    [CACHE_BAD_RECORD] = {"record", "holds a damaged record", "; replacing the record"},
    [CACHE_DAMAGED] = {"damaged", "is damaged", "; replacing it"},
    [CACHE_OUTDATED] = {"outdated", "was made by another version", "; replacing it"},
    [CACHE_FOREIGN] = {"foreign", "is not a Coppice cache",
                       "; leaving it alone and caching in memory"},
    [CACHE_LOCKED] = {"locked", "is in use by another process",
                      "; caching in memory until it is free"},
    [CACHE_FULL] = {"full", "is on a full disk", "; caching in memory until there is room"},
    [CACHE_UNWRITABLE] = {"unwritable", "cannot be created or written",
                          "; caching in memory until it can"},
    [CACHE_IO_ERROR] = {"io", "gave an I/O error", "; caching in memory until it works"},
    [CACHE_NO_MEMORY] = {"memory", "ran out of memory", "; skipping it for now"},
};

const char *cache_fault_name(cache_fault fault)
{
    return faults[fault].name;
}

const char *cache_fault_cause(cache_fault fault)
{
    return faults[fault].cause;
}

const char *cache_fault_remedy(cache_fault fault)
{
    return faults[fault].remedy;
}

cache_fault cache_fault_from_sqlite(int code)
{
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return CACHE_OK;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: /* our statements are fixed, so it is the schema that is wrong */
        return CACHE_DAMAGED;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return CACHE_LOCKED;
    case SQLITE_FULL:
        return CACHE_FULL;
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
    case SQLITE_READONLY:
        return CACHE_UNWRITABLE;
    case SQLITE_NOMEM:
        return CACHE_NO_MEMORY;
    default:
        return CACHE_IO_ERROR;
    }
}

cache_fault cache_fault_from_errno(int number)
{
    switch (number) {
    case EWOULDBLOCK:
        return CACHE_LOCKED;
    case ENOSPC:
    case EDQUOT:
        return CACHE_FULL;
    case EIO:
        return CACHE_IO_ERROR;
    case ENOMEM:
        return CACHE_NO_MEMORY;
    default:
        return CACHE_UNWRITABLE;
    }
}
