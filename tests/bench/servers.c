#include "tests/bench/servers.h"

#include "tests/bench/client.h"
#include "tests/bench/process.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LOG           "servers.log"
#define ARGUMENT_SIZE 64
#define POLL_US       10000
#define POLLS_MAX     1000

static server start(const char *const *arguments, int port)
{
    /* The load must never fall on somebody else's server. */
    if (client_can_connect(port))
        errx(EXIT_FAILURE, "port %d is taken; choose another with --port", port);

    server started = {.process = process_start(arguments, LOG), .port = port};
    for (int polls = 0; !client_can_connect(port); polls++) {
        if (polls == POLLS_MAX)
            errx(EXIT_FAILURE, "%s did not start; see %s", arguments[0], realpath(LOG, NULL));
        usleep(POLL_US);
    }
    return started;
}

server server_start_coppice(const bench *run, long threads, const char *cache,
                            const char *cache_size)
{
    char listen[ARGUMENT_SIZE];
    char thread_count[ARGUMENT_SIZE];
    char memory_size[ARGUMENT_SIZE];
    snprintf(listen, sizeof listen, "--listen=127.0.0.1:%d", run->port);
    snprintf(thread_count, sizeof thread_count, "--threads=%ld", threads);
    snprintf(memory_size, sizeof memory_size, "--memory-size=%dM", SERVER_MEMORY_MB);

    const char *arguments[] = {
        "coppice", "serve",    listen, thread_count, memory_size, "--admin-listen=127.0.0.1:0",
        cache,     cache_size, NULL,
    };
    return start(arguments, run->port);
}

server server_start_nginx(const bench *run, sample image)
{
    char path[1 + SAMPLE_TARGET_SIZE] = ".";
    sample_target(path + 1, image);
    char *last_slash = strrchr(path, '/');
    *last_slash = '\0';
    process_run((const char *[]){"mkdir", "-p", path, NULL});
    *last_slash = '/';
    sample_save(run, image, path);

    int port = run->port + 1;
    FILE *listen = fopen("listen.conf", "w");
    if (!listen || fprintf(listen, "listen 127.0.0.1:%d;\n", port) < 0 || fclose(listen) != 0)
        err(EXIT_FAILURE, "listen.conf");
    return start((const char *[]){"nginx", "-e", "stderr", "-p", ".", "-c", "nginx.conf", NULL},
                 port);
}
