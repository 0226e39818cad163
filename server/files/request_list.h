/* A file of requests, one a line, each as for `coppice render` but with lists and ranges. */
#ifndef SERVER_FILES_REQUEST_LIST_H
#define SERVER_FILES_REQUEST_LIST_H

#include "api/request.h"

typedef struct {
    char **targets; /* each of which parses */
    size_t count;
    size_t capacity;
} request_list;

/* Returns false, having filled `problem`, for a request that the command cannot take. */
typedef bool request_check(api_problem *problem, const char *target);

/* `check` may be NULL. On failure it has logged the line and why, and the list is empty. */
bool request_list_read(request_list *out, const char *path, const api_context *context,
                       request_check *check);

void request_list_clear(request_list *self);

/* For the help of the commands that read one. */
extern const char request_list_notes[];

#endif
