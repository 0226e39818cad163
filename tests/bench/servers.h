/* The daemon and nginx, on loopback. Each has begun to listen when its function returns. */
#ifndef TESTS_BENCH_SERVERS_H
#define TESTS_BENCH_SERVERS_H

#include "tests/bench/sample.h"

#include <sys/types.h>

/* Small enough that a default run overflows it. */
#define SERVER_MEMORY_MB 64

typedef struct {
    pid_t process;
    int port;
} server;

/* The last two are flags, and the second may be NULL. */
server server_start_coppice(const bench *run, long threads, const char *cache,
                            const char *cache_size);

/* Serves `image` as a file, at the URL that the daemon gives it. */
server server_start_nginx(const bench *run, sample image);

#endif
