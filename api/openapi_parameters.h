/* The parameters of the OpenAPI document. Results are the caller's, and NULL without memory. */
#ifndef API_OPENAPI_PARAMETERS_H
#define API_OPENAPI_PARAMETERS_H

#include "api/context.h"
#include "api/routes.h"

#include <jansson.h>

/* Every parameter of every route, by key: the document's components.parameters. */
json_t *api_openapi_all_parameters(const api_context *context);

/* The list for one operation, as references to those. */
json_t *api_openapi_parameters(api_route route, api_format format);

#endif
