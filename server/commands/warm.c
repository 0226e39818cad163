#include "server/commands/warm.h"

#include "server/base/cpus.h"
#include "server/base/log.h"
#include "server/base/stop_signals.h"
#include "server/commands/cache_flags.h"
#include "server/commands/warm_daemon.h"
#include "server/commands/warm_file.h"
#include "server/files/secrets.h"

#include <stdlib.h>
#include <sys/stat.h>

enum {
    CACHE,
    CACHE_SIZE,
    DAEMON,
    SIGNING_KEY_FILE,
    THREADS,
    FLAG_COUNT
};

/* clang-format off */
static const flag flags[FLAG_COUNT] = {
    [CACHE] = CACHE_FLAG_FILE,
    [CACHE_SIZE] = CACHE_FLAG_SIZE,
    [DAEMON] = {
        .name = "daemon",
        .argument = "HOST:PORT",
        .help = "ask this running daemon, rather than write the file",
    },
    [SIGNING_KEY_FILE] = SECRETS_FLAG_KEY_FILE,
    [THREADS] = CPUS_FLAG_THREADS,
};
/* clang-format on */

static void print_notes(FILE *stream)
{
    fputs(request_list_notes, stream);
    fputs(
        "Give the species, palettes and cache that the daemon has; its COPPICE_ variables count.\n",
        stream);
}

static int through_file(const flag_value *values, batch_options batch)
{
    char buffer[PATH_MAX];
    struct stat existing;

    const char *path = cache_flags_path(buffer, values[CACHE].text);
    if (!path) {
        log_error("there is no cache to warm; give --cache FILE or --daemon HOST:PORT");
        return EXIT_USAGE;
    }
    /* A daemon with a larger budget would lose most of its cache to a forgotten flag. */
    if (stat(path, &existing) == 0 && (size_t)existing.st_size > values[CACHE_SIZE].number) {
        log_error("'%s' is larger than %s already; give the daemon's --cache-size", path,
                  values[CACHE_SIZE].text);
        return EXIT_USAGE;
    }
    return warm_file(batch, path, values[CACHE_SIZE].number) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int through_daemon(const flag_value *values, batch_options batch)
{
    api_keyring keyring;
    address where;

    if (!address_read_flag(&where, flags[DAEMON].name, values[DAEMON].text))
        return EXIT_USAGE;

    bool is_warm = secrets_read_keys(&keyring, values[SIGNING_KEY_FILE].text) &&
                   warm_daemon(batch, &where, keyring.count > 0 ? &keyring.keys[0] : NULL);
    return is_warm ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const command_input *input)
{
    const flag_value *values = input->flags;
    request_list list;

    if (!input->arguments[0] || input->arguments[1]) {
        log_error("warm needs one list; try 'coppice warm --help'");
        return EXIT_USAGE;
    }
    if (!request_list_read(&list, input->arguments[0], &input->context, NULL))
        return EXIT_USAGE;

    batch_options batch = {
        .list = &list, .context = &input->context, .threads = cpus_or_flag(&values[THREADS])};
    stop_signals_hold();
    int status = values[DAEMON].text ? through_daemon(values, batch) : through_file(values, batch);
    request_list_clear(&list);
    return status;
}

const command warm_command = {
    .name = "warm",
    .synopsis = "coppice warm [OPTION...] LIST",
    .summary = "fill the cache from a list of requests",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .draws = true,
    .reads_environment = true,
    .print_notes = print_notes,
    .run = run,
};
