#include "cache/file.h"

#include "cache/schema.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_MODE           0700
#define FILE_MODE             0644
#define APPLICATION_ID_OFFSET 68 /* in SQLite's file header */
#define SQLITE_MAGIC          "SQLite format 3"
#define LOCK_SUFFIX           "-lock"
#define COMPANION_PATH_SIZE   (PATH_MAX + sizeof "-journal")

struct cache_file {
    char path[PATH_MAX];
    int database; /* closing this drops SQLite's locks too, so it outlives every connection */
    int lock;
};

bool cache_file_make_folders(const char *path, mode_t mode)
{
    char folder[PATH_MAX];

    const char *slash = strrchr(path, '/');
    if (!slash || slash == path)
        return true;

    snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
    if (mkdir(folder, mode) == 0 || errno == EEXIST)
        return true;
    return errno == ENOENT && cache_file_make_folders(folder, mode) &&
           (mkdir(folder, mode) == 0 || errno == EEXIST);
}

static void name_companion(char *out, const cache_file *file, const char *suffix)
{
    snprintf(out, COMPANION_PATH_SIZE, "%s%s", file->path, suffix);
}

/* Cut off before its mark, a database holds no data, and our lock shows whose it was. */
static bool is_our_stump(const cache_file *file, size_t size)
{
    char lock_path[COMPANION_PATH_SIZE];
    char start[sizeof SQLITE_MAGIC];

    if (size >= APPLICATION_ID_OFFSET + sizeof(uint32_t))
        return false;

    name_companion(lock_path, file, LOCK_SUFFIX);
    ssize_t length = pread(file->database, start, sizeof start, 0);
    return length > 0 && memcmp(start, SQLITE_MAGIC, (size_t)length) == 0 &&
           access(lock_path, F_OK) == 0;
}

/* Reads the header directly, because SQLite may write to a database merely to open it. */
static bool is_ours(const cache_file *file)
{
    struct stat status;
    uint32_t id;

    if (fstat(file->database, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    if (status.st_size == 0 || is_our_stump(file, (size_t)status.st_size))
        return true;
    return pread(file->database, &id, sizeof id, APPLICATION_ID_OFFSET) == sizeof id &&
           ntohl(id) == CACHE_APPLICATION_ID;
}

static cache_fault open_and_lock(cache_file *file, const char *path)
{
    const int flags = O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY;
    char lock_path[COMPANION_PATH_SIZE];

    /* A folder that cannot be made shows up when the file is opened. */
    cache_file_make_folders(path, FOLDER_MODE);
    file->database = open(path, flags, FILE_MODE);
    if (file->database < 0 || !realpath(path, file->path))
        return cache_fault_from_errno(errno);
    if (!is_ours(file))
        return CACHE_FOREIGN;

    name_companion(lock_path, file, LOCK_SUFFIX);
    file->lock = open(lock_path, flags, FILE_MODE);
    if (file->lock < 0 || flock(file->lock, LOCK_EX | LOCK_NB) != 0)
        return cache_fault_from_errno(errno);
    return CACHE_OK;
}

cache_fault cache_file_claim(cache_file **out, const char *path)
{
    cache_file *file = malloc(sizeof *file);
    if (!file)
        return CACHE_NO_MEMORY;
    *file = (cache_file){.database = -1, .lock = -1};

    cache_fault fault = open_and_lock(file, path);
    if (fault)
        cache_file_release(file);
    else
        *out = file;
    return fault;
}

void cache_file_release(cache_file *file)
{
    if (!file)
        return;

    if (file->database >= 0)
        close(file->database);
    if (file->lock >= 0)
        close(file->lock);
    free(file);
}

const char *cache_file_path(const cache_file *file)
{
    return file->path;
}

bool cache_file_is_lost(const cache_file *file)
{
    struct stat held;
    struct stat named;

    if (fstat(file->database, &held) != 0 || stat(file->path, &named) != 0)
        return true;
    return held.st_dev != named.st_dev || held.st_ino != named.st_ino || !is_ours(file);
}

size_t cache_file_size(const cache_file *file, const char *suffix)
{
    char path[COMPANION_PATH_SIZE];
    struct stat status;

    name_companion(path, file, suffix);
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

void cache_file_discard(const cache_file *file)
{
    static const char *const suffixes[] = {"-wal", "-shm", "-journal", ""};
    char path[COMPANION_PATH_SIZE];

    if (cache_file_is_lost(file))
        return;

    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++) {
        name_companion(path, file, suffixes[i]);
        unlink(path);
    }
}
