#include "server/http/admin.h"

#include "cache/clock.h"
#include "server/http/pages.h"
#include "server/monitor/prometheus.h"
#include "server/monitor/stats.h"

#include <nettle/memops.h>
#include <string.h>

#define SCHEME         "Bearer"
#define DASHBOARD      "/dashboard"
#define DASHBOARD_PAGE "dashboard.html"
#define LOCALHOST      "localhost"

static const api_problem no_token = {
    MHD_HTTP_UNAUTHORIZED,
    "This listener needs its token, in an 'Authorization: Bearer' header.",
};

static const api_problem foreign_host = {
    MHD_HTTP_FORBIDDEN,
    "Without --admin-token-file, this listener answers only to 'localhost' or an IP address.",
};

static bool is_path(const char *path, const char *wanted)
{
    return path && strcmp(path, wanted) == 0;
}

static const char *header_of(struct MHD_Connection *connection, const char *name)
{
    const char *value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);

    return value ? value : "";
}

static bool bears_token(const admin *self, struct MHD_Connection *connection)
{
    const char *credentials = header_of(connection, MHD_HTTP_HEADER_AUTHORIZATION);
    if (strncasecmp(credentials, SCHEME " ", strlen(SCHEME " ")) != 0)
        return false;

    const char *token = strchr(credentials, ' ');
    token += strspn(token, " ");

    cache_digest hash = cache_digest_of(token, strlen(token));
    return memeql_sec(&hash, self->token, sizeof hash);
}

/* Any web site can point a name of its own at 127.0.0.1, and then read what answers there. */
static bool is_addressed_locally(struct MHD_Connection *connection)
{
    const char *host = header_of(connection, MHD_HTTP_HEADER_HOST);
    size_t length = strcspn(host, ":");

    return *host == '[' || strspn(host, "0123456789.") == length ||
           (length == strlen(LOCALHOST) && strncasecmp(host, LOCALHOST, length) == 0);
}

/* A browser cannot send a token for a page, so the dashboard comes anyway, to ask for one. */
static outcome ask_for_token(const admin *self, const char *path)
{
    outcome refusal = {MHD_HTTP_UNAUTHORIZED, NULL};

    if (is_path(path, DASHBOARD))
        refusal.response = page_response_unstored(page_named(DASHBOARD_PAGE));
    else
        refusal = response_for_problem(&no_token, self->origin);
    refusal.response = response_with(refusal.response, MHD_HTTP_HEADER_WWW_AUTHENTICATE, SCHEME);
    return refusal;
}

outcome admin_guard(const admin *self, struct MHD_Connection *connection, const char *path)
{
    if (self->token && !bears_token(self, connection))
        return ask_for_token(self, path);
    if (!self->token && self->is_on_loopback && !is_addressed_locally(connection))
        return response_for_problem(&foreign_host, self->origin);
    return (outcome){0};
}

static outcome report(const admin *self, char *(*format)(const figures *measured),
                      const char *content_type)
{
    const site *watched = self->watched;
    figures measured = {
        .context = &watched->context,
        .traffic = &watched->traffic,
        .popular = watched->popular,
        .store = store_measure(watched->store),
        .is_ready = watched->phase == SITE_SERVING,
        .uptime_seconds = (size_t)(cache_clock_ms() - watched->started_ms) / CACHE_MS_PER_SECOND,
        .connections = watched->connections,
        .resident_bytes = figures_resident_bytes(),
    };

    return (outcome){MHD_HTTP_OK,
                     response_for_made_text(format(&measured), content_type, self->origin)};
}

outcome admin_respond(const admin *self, struct MHD_Connection *connection, const char *path)
{
    if (is_path(path, "/metrics"))
        return report(self, prometheus_text, PROMETHEUS_CONTENT_TYPE);
    if (is_path(path, "/v1/stats.json"))
        return report(self, stats_json, api_formats[API_FORMAT_JSON].content_type);
    if (is_path(path, DASHBOARD))
        return page_respond(page_named(DASHBOARD_PAGE), connection);
    return (outcome){0};
}
