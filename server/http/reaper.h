/*
 * Ends connections that outstay a deadline. libmicrohttpd times only silence, so a client that
 * sends or reads a byte at a time could keep its connection for ever.
 */
#ifndef SERVER_HTTP_REAPER_H
#define SERVER_HTTP_REAPER_H

#include <pthread.h>
#include <stdint.h>
#include <sys/queue.h>

typedef struct reaper_watch {
    int socket;
    _Atomic int64_t deadline_ms; /* its owner may move this at any time */
    LIST_ENTRY(reaper_watch) link;
} reaper_watch;

/* Any thread may call it. */
typedef struct {
    pthread_mutex_t lock;
    LIST_HEAD(, reaper_watch) watches;
} reaper;

#define REAPER_INITIALIZER                                                                         \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER                                                          \
    }

void reaper_add(reaper *self, reaper_watch *watch);

/* Call this before closing the socket, whose number is then free for another. */
void reaper_remove(reaper *self, reaper_watch *watch);

/* Shuts down each overdue socket, which its owner then finds ended. */
void reaper_sweep(reaper *self);

#endif
