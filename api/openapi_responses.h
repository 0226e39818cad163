/* The replies of the OpenAPI document. Results are the caller's, and NULL without memory. */
#ifndef API_OPENAPI_RESPONSES_H
#define API_OPENAPI_RESPONSES_H

#include "api/routes.h"

#include <jansson.h>

/* The document's components, less the parameters: the replies, headers and bodies that recur. */
json_t *api_openapi_response_components(void);

/* The replies of one operation, by status. They refer to those components. */
json_t *api_openapi_responses(api_route route, api_format format);

#endif
