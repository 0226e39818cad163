#include "server/commands/serve.h"

#include "cache/clock.h"
#include "server/base/cpus.h"
#include "server/base/log.h"
#include "server/commands/cache_flags.h"
#include "server/files/secrets.h"
#include "server/http/service.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define QUEUE_MAX            16384
#define DEADLINE_SECONDS_MAX 120
#define DRAIN_SECONDS_MAX    3600
#define IDLE_SECONDS_MAX     86400
#define ADMIN_DEFAULT        "127.0.0.1:9080"

enum {
    LISTEN,
    CACHE,
    CACHE_SIZE,
    MEMORY_SIZE,
    THREADS,
    MAX_QUEUE,
    DEADLINE,
    SIGNING_KEY_FILE,
    IDLE_TIMEOUT,
    DRAIN_DELAY,
    ADMIN_LISTEN,
    ADMIN_TOKEN_FILE,
    ADMIN_CORS,
    LOG_FORMAT,
    ACCESS_LOG,
    FLAG_COUNT,
};

/* clang-format off */
static const flag flags[FLAG_COUNT] = {
    [LISTEN] = SERVE_FLAG_LISTEN("where to listen; port 0 picks a free one"),
    [CACHE] = CACHE_FLAG_FILE,
    [CACHE_SIZE] = CACHE_FLAG_SIZE,
    [MEMORY_SIZE] = {
        .name = "memory-size",
        .argument = "SIZE",
        .help = "most memory for ready replies",
        .fallback = "128M",
        .kind = FLAG_BYTES,
        .max = CACHE_FLAGS_BUDGET_MAX,
    },
    [THREADS] = CPUS_FLAG_THREADS,
    [MAX_QUEUE] = {
        .name = "max-queue",
        .argument = "N",
        .help = "renders that may wait; more get a 503",
        .fallback = "1024",
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = QUEUE_MAX,
    },
    [DEADLINE] = {
        .name = "deadline",
        .argument = "SECONDS",
        .help = "answer 503 when a render is not done by then",
        .fallback = "10", /* the least patient CDNs wait 15 s for a first byte */
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = DEADLINE_SECONDS_MAX,
    },
    [SIGNING_KEY_FILE] = SECRETS_FLAG_KEY_FILE,
    [IDLE_TIMEOUT] = {
        .name = "idle-timeout",
        .argument = "SECONDS",
        .help = "close connections that bring no whole request for this long",
        .fallback = "75", /* longer than the 60 s for which most proxies keep theirs */
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = IDLE_SECONDS_MAX,
    },
    [DRAIN_DELAY] = {
        .name = "drain-delay",
        .argument = "SECONDS",
        .help = "after SIGTERM, fail /readyz but serve on for this long",
        .fallback = "0",
        .kind = FLAG_NUMBER,
        .max = DRAIN_SECONDS_MAX,
    },
    [ADMIN_LISTEN] = {
        .name = "admin-listen",
        .argument = "HOST:PORT|none",
        .help = "where metrics and the dashboard answer (default: " ADMIN_DEFAULT ")",
    },
    [ADMIN_TOKEN_FILE] = {
        .name = "admin-token-file",
        .argument = "FILE",
        .help = "require this bearer token there",
    },
    [ADMIN_CORS] = {
        .name = "admin-cors",
        .argument = "ORIGIN",
        .help = "let this origin's scripts read the figures",
    },
    [LOG_FORMAT] = {
        .name = "log-format",
        .argument = "text|json",
        .help = "how to write the log on standard error",
        .fallback = "text",
    },
    [ACCESS_LOG] = {
        .name = "access-log",
        .argument = "FILE",
        .help = "append a JSON line for each request; - is standard output",
    },
};
/* clang-format on */

/* The options of a service, and what they point to. */
struct settings {
    service_options service;
    api_keyring keyring;
    cache_digest token;
    char cache_path[PATH_MAX];
    char origin[ADDRESS_TEXT_SIZE];
};

static void print_notes(FILE *stream)
{
    fputs("A SIZE is bytes, or a whole number of K, M, G or T.\n"
          "Each option is also an environment variable: --cache-size is COPPICE_CACHE_SIZE.\n",
          stream);
}

/* Checking the flags */

static bool choose_log_format(const flag_value *values)
{
    const char *format = values[LOG_FORMAT].text;

    if (strcasecmp(format, "json") == 0) {
        log_as_json();
    } else if (strcasecmp(format, "text") != 0) {
        log_error("--log-format must be text or json, not '%s'", format);
        return false;
    }
    return true;
}

/* Browsers compare origins letter for letter, and send them in lower case with no final slash. */
static bool read_origin(struct settings *settings, const char *typed)
{
    if (!typed)
        return true;

    const char *path = api_target_skip_origin(typed);
    size_t length = 0;
    for (; isgraph((unsigned char)typed[length]) && length + 1 < sizeof settings->origin; length++)
        settings->origin[length] = (char)tolower((unsigned char)typed[length]);

    bool is_origin = path != typed && path[-1] != '/' && (!*path || strcmp(path, "/") == 0);
    if (typed[length] || !(is_origin || strcmp(typed, "*") == 0)) {
        log_error("--admin-cors must be an origin such as https://example.com, not '%s'", typed);
        return false;
    }
    settings->origin[is_origin ? (size_t)(path - typed) : length] = '\0';
    settings->service.admin_origin = settings->origin;
    return true;
}

static const char *admin_address(const flag_value *values)
{
    const char *given = values[ADMIN_LISTEN].text;

    if (!given)
        return ADMIN_DEFAULT;
    return flag_is_none(given) ? NULL : given;
}

static bool check_usage(struct settings *settings, const flag_value *values)
{
    service_options *service = &settings->service;
    const char *admin_text = admin_address(values);

    return address_read_flag(&service->public_port.address, flags[LISTEN].name,
                             values[LISTEN].text) &&
           (!admin_text || address_read_flag(&service->admin_port.address, flags[ADMIN_LISTEN].name,
                                             admin_text)) &&
           read_origin(settings, values[ADMIN_CORS].text);
}

/* Acting on them */

static bool read_secrets(struct settings *settings, const flag_value *values)
{
    const char *token_file = values[ADMIN_TOKEN_FILE].text;

    if (!secrets_read_keys(&settings->keyring, values[SIGNING_KEY_FILE].text))
        return false;
    if (settings->keyring.count > 0)
        settings->service.context.keyring = &settings->keyring;
    if (token_file)
        settings->service.admin_token = &settings->token;
    return !token_file || secrets_read_token(&settings->token, token_file);
}

static bool open_port(service_port *port, const char *text)
{
    const char *reason;

    port->socket = address_listen(&port->address, &reason);
    if (port->socket < 0)
        log_error("cannot listen on %s: %s", text, reason);
    return port->socket >= 0;
}

/* A second daemon on one machine should not need a flag to start. */
static bool open_admin_port(service_port *port, const flag_value *values)
{
    const char *reason;

    port->socket = -1;
    if (values[ADMIN_LISTEN].text)
        return !admin_address(values) || open_port(port, admin_address(values));

    port->socket = address_listen(&port->address, &reason);
    if (port->socket < 0)
        log_warning("no metrics or dashboard, because " ADMIN_DEFAULT
                    " is not free (%s); set --admin-listen",
                    reason);
    return true;
}

static bool open_access_log(service_options *service, const char *path)
{
    service->access_log = path ? access_log_open(path) : NULL;
    return !path || service->access_log;
}

static void report_cache_fault(cache_fault fault, void *path)
{
    (fault ? log_warning : log_info)("the cache '%s' %s%s", (const char *)path,
                                     cache_fault_cause(fault), cache_fault_remedy(fault));
}

static store_options describe_store(struct settings *settings, const flag_value *values)
{
    const char *path = cache_flags_path(settings->cache_path, values[CACHE].text);

    if (!path && !flag_is_none(values[CACHE].text))
        log_warning("the cache has no home; caching in memory (set --cache or XDG_CACHE_HOME)");
    return (store_options){
        .memory_budget = values[MEMORY_SIZE].number,
        .disk.path = path,
        .disk.budget = values[CACHE_SIZE].number,
        .disk.report = report_cache_fault,
        .disk.payload = (void *)path,
        .render_threads = cpus_or_flag(&values[THREADS]),
        .queue_max = values[MAX_QUEUE].number,
        .patience_ms = (int64_t)values[DEADLINE].number * CACHE_MS_PER_SECOND,
    };
}

static int run(const command_input *input)
{
    const flag_value *values = input->flags;
    struct settings settings = {
        .service.context = input->context,
        .service.idle_seconds = (unsigned)values[IDLE_TIMEOUT].number,
        .service.drain_seconds = (unsigned)values[DRAIN_DELAY].number,
    };
    service_options *service = &settings.service;

    if (input->arguments[0]) {
        log_error("unexpected argument '%s'; try 'coppice serve --help'", input->arguments[0]);
        return EXIT_USAGE;
    }
    if (!check_usage(&settings, values))
        return EXIT_USAGE;
    if (!read_secrets(&settings, values) ||
        !open_port(&service->public_port, values[LISTEN].text) ||
        !open_admin_port(&service->admin_port, values) ||
        !open_access_log(service, values[ACCESS_LOG].text))
        return EXIT_FAILURE;

    service->store = describe_store(&settings, values);
    bool has_served = service_run(service);
    access_log_close(service->access_log);
    return has_served ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command serve_command = {
    .name = "serve",
    .synopsis = "coppice serve [OPTION...]",
    .summary = "answer HTTP requests for images",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .draws = true,
    .reads_environment = true,
    .print_notes = print_notes,
    .run = run,
    .prepare = choose_log_format,
};
