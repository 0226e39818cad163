/* The list of species, as JSON. */
#ifndef API_CATALOG_H
#define API_CATALOG_H

#include "api/context.h"

/* The caller frees the result, which is NULL when memory runs out. */
char *api_catalog_json(const api_context *context);

#endif
