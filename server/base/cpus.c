#include "server/base/cpus.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define MEMBERSHIPS "/proc/self/cgroup"
#define TEXT_SIZE   64

typedef struct {
    const char *controller; /* as /proc/self/cgroup lists it */
    const char *mount;
    const char *quota_file;  /* its first word is the quota */
    const char *period_file; /* its last word is the period */
} hierarchy;

static const hierarchy hierarchies[] = {
    {"", "/sys/fs/cgroup", "cpu.max", "cpu.max"},
    {"cpu", "/sys/fs/cgroup/cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"},
};

/* Empty when there is no such file. */
static void read_setting(char out[TEXT_SIZE], const char *mount, const char *group,
                         const char *name)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *stream = fopen(path, "r");
    if (!stream || !fgets(out, TEXT_SIZE, stream))
        *out = '\0';
    if (stream)
        fclose(stream);
}

static size_t own_limit(const hierarchy *kind, const char *group)
{
    char text[TEXT_SIZE];

    read_setting(text, kind->mount, group, kind->quota_file);
    long long quota = strtoll(text, NULL, 10);

    read_setting(text, kind->mount, group, kind->period_file);
    const char *space = strchr(text, ' ');
    long long period = strtoll(space ? space : text, NULL, 10);

    return quota > 0 && period > 0 ? (size_t)howmany(quota, period) : CPUS_MAX;
}

/* Any group above ours may hold the quota. In a container, the root is the container's own. */
static size_t inherited_limit(const hierarchy *kind, char *group)
{
    size_t limit = own_limit(kind, group);

    for (char *slash; (slash = strrchr(group, '/'));) {
        *slash = '\0';
        size_t above = own_limit(kind, group);
        limit = MIN(limit, above);
    }
    return limit;
}

static const hierarchy *hierarchy_of(char *controllers)
{
    while (controllers) {
        const char *controller = strsep(&controllers, ",");

        for (size_t i = 0; i < sizeof hierarchies / sizeof *hierarchies; i++) {
            if (strcmp(controller, hierarchies[i].controller) == 0)
                return &hierarchies[i];
        }
    }
    return NULL;
}

/* Each line is "ID:CONTROLLERS:GROUP". */
static size_t quota_limit(void)
{
    FILE *stream = fopen(MEMBERSHIPS, "r");
    char text[PATH_MAX];
    size_t limit = CPUS_MAX;

    while (stream && fgets(text, sizeof text, stream)) {
        char *rest = text;

        strsep(&rest, ":");
        const hierarchy *kind = hierarchy_of(strsep(&rest, ":"));
        size_t found = kind && rest ? inherited_limit(kind, strsep(&rest, "\n")) : CPUS_MAX;
        limit = MIN(limit, found);
    }
    if (stream)
        fclose(stream);
    return limit;
}

size_t cpus_or_flag(const flag_value *threads)
{
    if (threads->text)
        return threads->number;

    cpu_set_t mask;
    size_t allowed = sched_getaffinity(0, sizeof mask, &mask) == 0 ? (size_t)CPU_COUNT(&mask) : 1;
    size_t limit = quota_limit();

    return MIN(allowed, limit);
}
