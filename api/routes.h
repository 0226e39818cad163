/* The route table. */
#ifndef API_ROUTES_H
#define API_ROUTES_H

#include "api/target.h"

typedef enum {
    API_ROUTE_SPRITE,
    API_ROUTE_STRIP,
    API_ROUTE_RIG,
    API_ROUTE_SHEET,
    API_ROUTE_SCENE,
    API_ROUTE_SPECIES,
    API_ROUTE_CATALOG,
    API_ROUTE_SCHEMA,
    API_ROUTE_OPENAPI,
    API_ROUTE_SITE, /* from here on, see api_route_is_live() */
    API_ROUTE_HEALTH,
    API_ROUTE_READY,
    API_ROUTE_COUNT,
} api_route;

typedef enum {
    API_FORMAT_PNG,
    API_FORMAT_JSON,
    API_FORMAT_APNG,
    API_FORMAT_TILESET,
    API_FORMAT_COUNT,
} api_format;

typedef struct {
    const char *extension;
    const char *content_type;
    bool is_text;
} api_format_shape;

typedef struct {
    const char *head;    /* as in api_target */
    const char *file;    /* what the file below the head is named for; NULL if the head is all */
    unsigned formats;    /* of that file: bit n is api_format n */
    const char *summary; /* for the OpenAPI document */
} api_route_shape;

extern const api_format_shape api_formats[API_FORMAT_COUNT];
extern const api_route_shape api_routes[API_ROUTE_COUNT];

/* Returns false, and fills `problem`, if no route has the shape of `target`. */
bool api_route_find(api_route *route, api_format *format, api_problem *problem,
                    const api_target *target);

/* The last segment of its head, such as "strip". */
const char *api_route_name(api_route route);

/* Appends the route as the manual writes it. */
void api_route_describe(api_text *text, api_route route, api_format format);

static inline bool api_route_has(api_route route, api_format format)
{
    return api_routes[route].formats & (1U << format);
}

/* Whether its frames are the poses of one loop of the wind. */
static inline bool api_route_loops(api_route route, api_format format)
{
    return route == API_ROUTE_STRIP || format == API_FORMAT_APNG;
}

/* Whether it tells of a running daemon, which answers it without rendering or caching. */
static inline bool api_route_is_live(api_route route)
{
    return route >= API_ROUTE_SITE;
}

static inline bool api_route_draws(api_route route)
{
    return api_route_has(route, API_FORMAT_PNG);
}

#endif
