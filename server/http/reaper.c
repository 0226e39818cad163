#include "server/http/reaper.h"

#include "cache/clock.h"

#include <sys/socket.h>

void reaper_add(reaper *self, reaper_watch *watch)
{
    pthread_mutex_lock(&self->lock);
    LIST_INSERT_HEAD(&self->watches, watch, link);
    pthread_mutex_unlock(&self->lock);
}

void reaper_remove(reaper *self, reaper_watch *watch)
{
    pthread_mutex_lock(&self->lock);
    LIST_REMOVE(watch, link);
    pthread_mutex_unlock(&self->lock);
}

void reaper_sweep(reaper *self)
{
    int64_t now_ms = cache_clock_ms();

    pthread_mutex_lock(&self->lock);
    for (reaper_watch *each = LIST_FIRST(&self->watches); each; each = LIST_NEXT(each, link)) {
        if (each->deadline_ms < now_ms)
            shutdown(each->socket, SHUT_RDWR);
    }
    pthread_mutex_unlock(&self->lock);
}
