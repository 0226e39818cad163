/* The OpenAPI 3.1 document, made from the route and parameter tables. */
#ifndef API_OPENAPI_H
#define API_OPENAPI_H

#include "api/context.h"

/* The caller frees the result, which is NULL when memory runs out. */
char *api_openapi_json(const api_context *context);

#endif
