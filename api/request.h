/*
 * A request target becomes a checked, normalised request.
 *
 * Every cache hit passes through here, so nothing allocates or locks.
 */
#ifndef API_REQUEST_H
#define API_REQUEST_H

#include "api/context.h"
#include "api/lists.h"
#include "api/options.h"
#include "api/problem.h"
#include "api/routes.h"
#include "api/target.h"

#include <stdbool.h>

typedef enum {
    API_REV_NONE,    /* the reply may change with the next release */
    API_REV_CURRENT, /* the reply is immutable */
    API_REV_OTHER,   /* redirect to api_request_location() */
} api_rev_match;

/* A plain value, safe to copy. It borrows from the catalog, and nothing from the target. */
typedef struct {
    api_route route;
    api_format format;
    api_rev_match rev;
    const coppice_catalog *catalog;
    char name[API_WORD_MAX + 1];    /* of the file, in its one spelling; may be empty */
    const coppice_species *species; /* the one of that name, or NULL */
    api_options options;
    coppice_tuning tuning;
    api_lists lists;               /* only a sheet has any */
    const coppice_box *crops;      /* by frame, once api_trim_measure() has found them; else NULL */
    const coppice_sprite *plant;   /* its only one, if that has been grown already; else NULL */
    const api_signing_key *signer; /* NULL unless it needed a signature */
    int depth;                     /* how many folders below the route's own the target lay */
} api_request;

/*
 * Reads `target`: a path and an optional query exactly as sent, still percent-encoded. Returns
 * false, and fills `problem`, unless the request is valid and within every limit.
 */
bool api_request_parse(api_request *out, api_problem *problem, const api_context *context,
                       const char *target);

#endif
