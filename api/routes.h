/* The route table. */
#ifndef API_ROUTES_H
#define API_ROUTES_H

#include "api/target.h"

typedef enum {
    API_ROUTE_SPRITE,
    API_ROUTE_STRIP,
    API_ROUTE_CATALOG,
    API_ROUTE_HEALTH, /* the server's to answer: it is never rendered or cached */
    API_ROUTE_COUNT,
} api_route;

typedef struct {
    const char *head;      /* as in api_target */
    const char *extension; /* of the species' file below the head; NULL if the head is all */
} api_route_shape;

extern const api_route_shape api_routes[API_ROUTE_COUNT];

/* Returns false, and fills `problem`, if no route has the shape of `target`. */
bool api_route_find(api_route *out, api_problem *problem, const api_target *target);

/* Appends the route as the manual writes it. */
void api_route_describe(api_text *text, api_route route);

#endif
