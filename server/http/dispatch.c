#include "server/http/dispatch.h"

#include "api/json.h"
#include "api/key.h"
#include "server/http/admin.h"
#include "server/http/pages.h"

#include <string.h>

#define PATH_SIZE 128 /* more than any page or admin route needs */

static const api_problem wrong_method = {
    MHD_HTTP_METHOD_NOT_ALLOWED,
    "Only GET, HEAD and OPTIONS are allowed.",
};

static const api_problem unwanted_body = {
    MHD_HTTP_BAD_REQUEST,
    "A request must not have a body.",
};

static const api_problem not_ready = {
    MHD_HTTP_SERVICE_UNAVAILABLE,
    "The daemon is stopping.",
};

static outcome refuse(const api_problem *problem)
{
    return response_for_problem(problem, RESPONSE_ANY_ORIGIN);
}

static outcome describe_site(const site *where)
{
    json_t *facts = json_pack("{s:s, s:b}", "rev", where->context.rev, "signing",
                              where->context.keyring != NULL);
    const char *content_type = api_formats[API_FORMAT_JSON].content_type;

    return (outcome){MHD_HTTP_OK, response_for_made_text(api_json_finish(facts), content_type,
                                                         RESPONSE_ANY_ORIGIN)};
}

static outcome tell_state(const site *where, api_route route)
{
    if (route == API_ROUTE_SITE)
        return describe_site(where);
    if (route == API_ROUTE_READY && where->phase != SITE_SERVING)
        return refuse(&not_ready);
    return (outcome){MHD_HTTP_OK, response_for_text("ok\n", "text/plain", RESPONSE_NO_STORE,
                                                    RESPONSE_ANY_ORIGIN)};
}

static outcome dispatch_valid(const site *where, const api_request *request,
                              struct MHD_Connection *connection)
{
    char location[API_LOCATION_SIZE];

    if (api_route_is_live(request->route))
        return tell_state(where, request->route);

    outcome refusal = where->admin ? admin_guard(where->admin, connection, NULL) : (outcome){0};
    if (refusal.status || request->rev != API_REV_OTHER)
        return refusal;

    api_request_location(location, request);
    return response_for_redirect(location);
}

/* The pages and the operator's routes are looked for only now, so that they cost a hit nothing. */
static outcome dispatch_other(const site *where, const api_problem *problem,
                              struct MHD_Connection *connection, const char *raw)
{
    const char *target = api_target_skip_origin(raw);
    char buffer[PATH_SIZE];
    api_text path = api_text_begin(buffer, sizeof buffer);
    outcome decided = {0};

    api_text_add_bytes(&path, target, strcspn(target, "?"));
    const page *found = page_at(path.bytes);
    if (found)
        return page_respond(found, connection);

    if (where->admin)
        decided = admin_guard(where->admin, connection, path.bytes);
    if (where->admin && !decided.status)
        decided = admin_respond(where->admin, connection, path.bytes);
    return decided.status ? decided : refuse(problem);
}

/* Even for a bad target: a script can only read the problem if its preflight succeeds. */
static outcome allow_preflight(const site *where)
{
    if (where->admin)
        return response_for_options(where->admin->origin, "*, " MHD_HTTP_HEADER_AUTHORIZATION);
    return response_for_options(RESPONSE_ANY_ORIGIN, "*");
}

outcome dispatch_method(const site *where, const char *method, bool has_body)
{
    bool is_fetch =
        strcmp(method, MHD_HTTP_METHOD_GET) == 0 || strcmp(method, MHD_HTTP_METHOD_HEAD) == 0;

    if (!is_fetch && strcmp(method, MHD_HTTP_METHOD_OPTIONS) != 0)
        return refuse(&wrong_method);
    if (has_body)
        return refuse(&unwanted_body);
    return is_fetch ? (outcome){0} : allow_preflight(where);
}

outcome dispatch_target(const site *where, api_request *request, struct MHD_Connection *connection,
                        const char *target)
{
    api_problem problem;

    request->route = TRAFFIC_OTHER_ROUTE;
    if (api_request_parse(request, &problem, &where->context, target))
        return dispatch_valid(where, request, connection);
    return dispatch_other(where, &problem, connection, target);
}
