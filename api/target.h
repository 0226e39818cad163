/*
 * Cuts a request target into decoded pieces, without knowing what any of them means.
 *
 *     /v1/sprite/seed=7/size=64/oak.png?season=autumn
 *     `--head--' `pair' `pair-' `file-' `---pair----'
 *
 * Cutting comes before decoding, so an encoded slash or ampersand stays inside its value.
 */
#ifndef API_TARGET_H
#define API_TARGET_H

#include "api/problem.h"

#define API_TARGET_MAX     4096 /* bytes of path and query */
#define API_PARAMETERS_MAX 64
#define API_REV_LENGTH     12

typedef struct {
    const char *name;
    const char *value; /* empty when there was none */
} api_pair;

/* Each string is printable UTF-8 with no space at either end, and lies in `storage`. */
typedef struct {
    const char *head;      /* the first two segments of the path */
    const char *stem;      /* the file's name less the next two; NULL if the head is all */
    const char *rev;       /* an atlas names its image "oak.<rev>.png"; else empty */
    const char *extension; /* after the last dot; empty when there is none */
    api_pair pairs[API_PARAMETERS_MAX];
    int pair_count;
    int depth; /* how many of the pairs came from the path */
    char storage[API_TARGET_MAX + 1];
    size_t used;
} api_target;

/* Returns false, and fills `problem`, if `raw` is over a limit or does not decode to text. */
bool api_target_split(api_target *out, api_problem *problem, const char *raw);

/*
 * The path and query of an http or https URL; anything else comes back whole. A proxy may send a
 * whole URL, and people paste them into the command line.
 */
const char *api_target_skip_origin(const char *raw);

#endif
