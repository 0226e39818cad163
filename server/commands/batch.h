/* Works through a request list on several threads, showing progress on a terminal. */
#ifndef SERVER_COMMANDS_BATCH_H
#define SERVER_COMMANDS_BATCH_H

#include "api/render.h"
#include "server/files/request_list.h"

typedef struct {
    struct batch *batch;
    const char *target;
    api_request request;
    bool is_pinned; /* an image under the name that an atlas gives it */
    api_renderer *renderer;
    size_t worker; /* names the calling thread */
} batch_item;

typedef struct {
    const request_list *list;
    const api_context *context;
    size_t threads;

    /* An atlas is two items: its image, then itself. */
    void (*work)(const batch_item *item, void *payload);
    void *payload;
} batch_options;

/* Stops the batch. True only for the first to do so, who should log why: many may fail at once. */
bool batch_stop(struct batch *self);

/*
 * Returns how many items there were, or 0 if one failed or a signal came. Either lets the items in
 * hand finish. Call stop_signals_hold() before any other thread starts.
 */
size_t batch_run(const batch_options *options);

#endif
