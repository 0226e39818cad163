/* Why a request was refused, and its RFC 9457 form. */
#ifndef API_PROBLEM_H
#define API_PROBLEM_H

#include "api/text.h"

#define API_PROBLEM_CONTENT_TYPE "application/problem+json"
#define API_DETAIL_SIZE          1024

enum {
    API_BAD_REQUEST = 400,
    API_FORBIDDEN = 403,
    API_NOT_FOUND = 404,
    API_CONFLICT = 409,
    API_URI_TOO_LONG = 414,
};

typedef struct {
    int status;                   /* any HTTP status */
    char detail[API_DETAIL_SIZE]; /* one line of valid UTF-8, fit for a terminal or a log */
} api_problem;

/* Sets the status and returns the empty detail, for the caller to write. */
api_text api_problem_begin(api_problem *problem, int status);

/* For a detail that is one fixed sentence. Returns false, for the caller to return. */
bool api_problem_refuse(api_problem *problem, int status, const char *reason);

/*
 * The body of an error reply; `title` is the status's reason phrase. The caller frees the result,
 * which is NULL when memory runs out.
 */
char *api_problem_json(const api_problem *problem, const char *title);

#endif
