#include "api/openapi_responses.h"

#include "api/json.h"
#include "api/parameters.h"
#include "core/base/maths.h"

/* The operations that send a header, or that can end in a status. */
typedef enum {
    ANY,
    FALLIBLE,  /* all but the routes that answer whatever the state of the daemon */
    RENDERED,  /* whatever goes through the cache */
    REVISED,   /* it takes a rev */
    NAMED,     /* its file is named for something */
    DRAWN,     /* an image, or what describes one */
    PINNABLE,  /* an image that an atlas can name */
    ONE_FRAME, /* an image whose frames share a size and an anchor */
} scope;

static const struct header {
    const char *name;
    scope scope;
    const char *type;
    const char *description;
} headers[] = {
    {"Sprite-Anchor", ONE_FRAME, "string", "x,y: where the plant stands, from a frame's top left."},
    {"Sprite-Frames", ONE_FRAME, "integer", "How many frames the image has."},
    {"Sprite-Duration", ONE_FRAME, "integer", "The loop's length in milliseconds; 0 for a still."},
    {"Sprite-Rev", RENDERED, "string", "The current revision of the art."},
    {"ETag", RENDERED, "string", "The SHA-256 of the body, in hex and in quotes."},
    {"X-Cache", RENDERED, "string", "Where the reply came from: memory, disk or miss."},
    {"Cache-Control", ANY, "string", "How long the reply may be kept."},
};

static const struct outcome {
    const char *status;
    const char *key;
    scope scope;
    const char *description;
    const char *header; /* may be NULL */
} outcomes[] = {
    {"304", "NotModified", RENDERED, "The body still has the ETag in If-None-Match.", NULL},
    {"307", "OtherRev", REVISED, "The rev is not the current one.", "Location"},
    {"400", "BadRequest", ANY, "A parameter is not allowed, or a limit is passed.", NULL},
    {"403", "Forbidden", DRAWN, "Signing is on, and the signature is missing or wrong.", NULL},
    {"404", "NotFound", NAMED, "There is no such species or scene.", NULL},
    {"409", "Conflict", PINNABLE, "The file's name holds another rev.", NULL},
    {"414", "UriTooLong", ANY, "The URL is too long.", NULL},
    {"503", "Unavailable", FALLIBLE, "The daemon is too busy, or is stopping.", "Retry-After"},
};

static bool is_in(scope wanted, api_route route, api_format format)
{
    switch (wanted) {
    case ANY:
        return true;
    case FALLIBLE:
        return !api_route_is_live(route) || route == API_ROUTE_READY;
    case RENDERED:
        return !api_route_is_live(route);
    case REVISED:
        return api_parameter_applies(api_parameter_find("rev", route), route, format);
    case NAMED:
        return api_routes[route].file != NULL;
    case DRAWN:
        return api_route_draws(route);
    case PINNABLE:
        return format == API_FORMAT_PNG;
    case ONE_FRAME:
        return !api_formats[format].is_text && route != API_ROUTE_SHEET;
    }
    return false;
}

static json_t *reference(const char *section, const char *key)
{
    return json_pack("{s:o}", "$ref", json_sprintf("#/components/%s/%s", section, key));
}

/* Bodies */

static json_t *typed(const char *type)
{
    return json_pack("{s:s}", "type", type);
}

typedef struct {
    const char *name;
    json_t *schema;
} member;

/* An object that always has `members`, whose schemas it consumes. They end with a null name. */
static json_t *record(const char *description, const member *members)
{
    json_t *properties = json_object();
    json_t *required = json_array();
    for (; members->name; members++) {
        build_set(&properties, members->name, members->schema);
        build_append(&required, json_string(members->name));
    }
    return json_pack("{s:s, s:s, s:o, s:o}", "type", "object", "description", description,
                     "properties", properties, "required", required);
}

static json_t *problem_schema(void)
{
    const member members[] = {
        {"type", typed("string")},
        {"title", typed("string")},
        {"status", typed("integer")},
        {"detail", typed("string")},
        {0},
    };
    return record("RFC 9457. The detail names the cause, and what is allowed.", members);
}

static json_t *catalog_schema(void)
{
    const member species[] = {
        {"id", typed("string")},
        {"name", typed("string")},
        {"latin", typed("string")},
        {"group", typed("string")},
        {"habit", typed("string")},
        {"height_m", typed("number")},
        {0},
    };
    const member members[] = {
        {"rev", typed("string")},
        {"species",
         json_pack("{s:s, s:o}", "type", "array", "items", record("A species.", species))},
        {0},
    };
    return record("Every species.", members);
}

static json_t *site_schema(void)
{
    const member members[] = {{"rev", typed("string")}, {"signing", typed("boolean")}, {0}};
    return record("What a client should know before it asks for images.", members);
}

static json_t *box_schema(void)
{
    const member members[] = {
        {"x", typed("integer")},
        {"y", typed("integer")},
        {"w", typed("integer")},
        {"h", typed("integer")},
        {0},
    };
    return record("A box, in pixels.", members);
}

static json_t *atlas_schema(void)
{
    const member frame[] = {
        {"frame", box_schema()},
        {"spriteSourceSize", box_schema()},
        {"sourceSize", typed("object")},
        {"anchor", typed("object")},
        {0},
    };
    const member meta[] = {
        {"image", typed("string")},
        {"size", typed("object")},
        {"coppice", typed("object")},
        {0},
    };
    const member members[] = {
        {"frames", json_pack("{s:s, s:o}", "type", "object", "additionalProperties",
                             record("A frame, by its name.", frame))},
        {"meta", record("The image lies in the same folder, and takes the same query.", meta)},
        {0},
    };
    return record("Aseprite's hash form, with the additions that PixiJS reads.", members);
}

static json_t *content(api_route route, api_format format)
{
    const char *type = api_formats[format].content_type;
    if (route == API_ROUTE_HEALTH || route == API_ROUTE_READY)
        return json_pack("{s:{s:o}}", "text/plain", "schema", typed("string"));
    if (!api_formats[format].is_text)
        return json_pack("{s:{}}", type);

    json_t *schema;
    if (route == API_ROUTE_CATALOG)
        schema = reference("schemas", "Catalog");
    else if (route == API_ROUTE_SITE)
        schema = site_schema();
    else if (api_route_draws(route) && format == API_FORMAT_JSON)
        schema = reference("schemas", "Atlas");
    else
        schema = typed("object");
    return json_pack("{s:{s:o}}", type, "schema", schema);
}

/* Replies */

static json_t *outcome_json(const struct outcome *outcome)
{
    json_t *json = json_pack("{s:s}", "description", outcome->description);
    if (outcome->header)
        build_set(&json, "headers",
                  json_pack("{s:{s:o}}", outcome->header, "schema", typed("string")));
    if (outcome->status[0] != '3')
        build_set(&json, "content",
                  json_pack("{s:{s:o}}", API_PROBLEM_CONTENT_TYPE, "schema",
                            reference("schemas", "Problem")));
    return json;
}

json_t *api_openapi_response_components(void)
{
    json_t *responses = json_object();
    for (size_t i = 0; i < COUNT_OF(outcomes); i++)
        build_set(&responses, outcomes[i].key, outcome_json(&outcomes[i]));

    json_t *described = json_object();
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        build_set(&described, headers[i].name,
                  json_pack("{s:s, s:o}", "description", headers[i].description, "schema",
                            typed(headers[i].type)));

    json_t *schemas = json_pack("{s:o, s:o, s:o}", "Atlas", atlas_schema(), "Catalog",
                                catalog_schema(), "Problem", problem_schema());
    return json_pack("{s:o, s:o, s:o}", "responses", responses, "headers", described, "schemas",
                     schemas);
}

static json_t *success(api_route route, api_format format)
{
    json_t *sent = json_object();
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        if (is_in(headers[i].scope, route, format))
            build_set(&sent, headers[i].name, reference("headers", headers[i].name));
    }
    return json_pack("{s:s, s:o, s:o}", "description", "OK", "headers", sent, "content",
                     content(route, format));
}

json_t *api_openapi_responses(api_route route, api_format format)
{
    json_t *responses = json_pack("{s:o}", "200", success(route, format));
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        if (is_in(outcomes[i].scope, route, format))
            build_set(&responses, outcomes[i].status, reference("responses", outcomes[i].key));
    }
    return responses;
}
