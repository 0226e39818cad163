#include "server/serve.h"

#include "server/address.h"
#include "server/listener.h"
#include "server/log.h"

#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#define THREADS_MAX      256
#define HTTP_THREADS_MAX 8 /* hits are cheap, and each thread costs a cache reader */
#define QUEUE_MAX        16384
#define IDLE_SECONDS_MAX 86400
#define BUDGET_MAX       ((size_t)MIN(UINT64_C(1) << 40, SIZE_MAX))

enum {
    LISTEN,
    CACHE,
    CACHE_SIZE,
    MEMORY_SIZE,
    THREADS,
    MAX_QUEUE,
    MAX_PIXELS,
    PALETTE_DIR,
    IDLE_TIMEOUT,
    FLAG_COUNT,
};

/* clang-format off */
static const flag flags[FLAG_COUNT] = {
    [LISTEN] = {
        .name = "listen",
        .argument = "HOST:PORT",
        .help = "where to listen; port 0 picks a free one",
        .fallback = "127.0.0.1:8080",
    },
    [CACHE] = {
        .name = "cache",
        .argument = "FILE|none",
        .help = "the disk cache (default: $XDG_CACHE_HOME/coppice/cache.db)",
    },
    [CACHE_SIZE] = {
        .name = "cache-size",
        .argument = "SIZE",
        .help = "most disk space for the cache",
        .fallback = "1G",
        .kind = FLAG_BYTES,
        .min = CACHE_DISK_BUDGET_MIN,
        .max = BUDGET_MAX,
    },
    [MEMORY_SIZE] = {
        .name = "memory-size",
        .argument = "SIZE",
        .help = "most memory for ready replies",
        .fallback = "128M",
        .kind = FLAG_BYTES,
        .max = BUDGET_MAX,
    },
    [THREADS] = {
        .name = "threads",
        .argument = "N",
        .help = "renders at once (default: one for each CPU)",
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = THREADS_MAX,
    },
    [MAX_QUEUE] = {
        .name = "max-queue",
        .argument = "N",
        .help = "renders that may wait; more get a 503",
        .fallback = "1024",
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = QUEUE_MAX,
    },
    [MAX_PIXELS] = COMMAND_FLAG_MAX_PIXELS,
    [PALETTE_DIR] = COMMAND_FLAG_PALETTE_DIR,
    [IDLE_TIMEOUT] = {
        .name = "idle-timeout",
        .argument = "SECONDS",
        .help = "close connections silent for this long",
        .fallback = "75", /* longer than the 60 s for which most proxies keep theirs */
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = IDLE_SECONDS_MAX,
    },
};
/* clang-format on */

static void print_notes(FILE *stream)
{
    fputs("A SIZE is bytes, or a whole number of K, M, G or T.\n"
          "Each option is also an environment variable: --cache-size is COPPICE_CACHE_SIZE.\n",
          stream);
}

static size_t count_cpus(void)
{
    cpu_set_t cpus;

    if (sched_getaffinity(0, sizeof cpus, &cpus) != 0)
        return 1;

    size_t count = (size_t)CPU_COUNT(&cpus);
    return MIN(count, THREADS_MAX);
}

/* The XDG specification says to ignore a relative path. */
static bool path_from_variable(char out[PATH_MAX], const char *variable, const char *tail)
{
    const char *base = getenv(variable);

    return base && base[0] == '/' && snprintf(out, PATH_MAX, "%s/%s", base, tail) < PATH_MAX;
}

/* NULL for no disk cache. */
static const char *choose_cache_path(char buffer[PATH_MAX], const char *given)
{
    if (given)
        return strcmp(given, "none") == 0 ? NULL : given;
    if (path_from_variable(buffer, "XDG_CACHE_HOME", "coppice/cache.db") ||
        path_from_variable(buffer, "HOME", ".cache/coppice/cache.db"))
        return buffer;

    log_line("the cache has no home; caching in memory (set --cache or XDG_CACHE_HOME)");
    return NULL;
}

static void report_cache_fault(cache_fault fault, void *path)
{
    log_line("the cache '%s' %s", (const char *)path, cache_fault_describe(fault));
}

/* Call this before any thread starts, so that all of them inherit the mask. */
static void hold_stop_signals(sigset_t *out)
{
    sigemptyset(out);
    sigaddset(out, SIGINT);
    sigaddset(out, SIGTERM);
    pthread_sigmask(SIG_BLOCK, out, NULL);

    /* A closed log or a limit on file size should fail one write, not end the daemon. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static int serve_until_stopped(const command_input *input, int listening, const char *authority)
{
    const flag_value *values = input->flags;
    api_context context =
        api_context_make(input->catalog, input->palettes, values[MAX_PIXELS].number);
    size_t threads = values[THREADS].text ? values[THREADS].number : count_cpus();
    size_t http_threads = MIN(threads, HTTP_THREADS_MAX);
    char path_buffer[PATH_MAX];
    const char *path = choose_cache_path(path_buffer, values[CACHE].text);
    sigset_t stop_signals;
    int received;

    hold_stop_signals(&stop_signals);
    store *replies = store_create(&(store_options){
        .context = &context,
        .memory_budget = values[MEMORY_SIZE].number,
        .disk.path = path,
        .disk.budget = values[CACHE_SIZE].number,
        .disk.readers = http_threads,
        .disk.report = report_cache_fault,
        .disk.payload = (void *)path,
        .render_threads = threads,
        .queue_max = values[MAX_QUEUE].number,
    });
    listener_options options = {
        .socket = listening,
        .threads = (unsigned)http_threads,
        .idle_seconds = (unsigned)values[IDLE_TIMEOUT].number,
        .context = &context,
        .store = replies,
    };
    listener *http = replies ? listener_start(&options) : NULL;
    if (!http) {
        log_line("cannot start: out of memory, threads or file descriptors");
        store_destroy(replies);
        return EXIT_FAILURE;
    }

    log_line("listening on http://%s (rev %s)", authority, context.rev);
    sigwait(&stop_signals, &received);
    listener_stop(http);
    store_destroy(replies);
    log_line("stopped");
    return EXIT_SUCCESS;
}

static int run(const command_input *input)
{
    const char *wanted = input->flags[LISTEN].text;
    char authority[ADDRESS_TEXT_SIZE];
    const char *reason;
    address where;

    if (input->arguments[0]) {
        log_line("unexpected argument '%s'; try 'coppice serve --help'", input->arguments[0]);
        return EXIT_USAGE;
    }
    if (!address_parse(&where, wanted)) {
        log_line("--listen must be like 127.0.0.1:8080 or [::1]:8080, not '%s'", wanted);
        return EXIT_USAGE;
    }

    int listening = address_listen(&where, &reason);
    if (listening < 0) {
        log_line("cannot listen on %s: %s", wanted, reason);
        return EXIT_FAILURE;
    }
    address_format(authority, &where);
    return serve_until_stopped(input, listening, authority);
}

const command serve_command = {
    .name = "serve",
    .synopsis = "coppice serve [OPTION...]",
    .summary = "answer HTTP requests for images",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .reads_environment = true,
    .print_notes = print_notes,
    .run = run,
};
