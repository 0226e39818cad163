#include "server/commands/cache_flags.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The XDG specification says to ignore a relative path. */
static bool path_from_variable(char out[PATH_MAX], const char *variable, const char *tail)
{
    const char *base = getenv(variable);

    return base && base[0] == '/' && snprintf(out, PATH_MAX, "%s/%s", base, tail) < PATH_MAX;
}

const char *cache_flags_path(char buffer[PATH_MAX], const char *given)
{
    /* A shell leaves the tilde of --cache=~/FILE alone, and a folder named "~" is a trap. */
    if (given && strncmp(given, "~/", strlen("~/")) == 0)
        return path_from_variable(buffer, "HOME", given + strlen("~/")) ? buffer : NULL;
    if (given)
        return flag_is_none(given) ? NULL : given;

    bool has_home = path_from_variable(buffer, "XDG_CACHE_HOME", "coppice/cache.db") ||
                    path_from_variable(buffer, "HOME", ".cache/coppice/cache.db");
    return has_home ? buffer : NULL;
}
