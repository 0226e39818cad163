/*
 * Makes a thread that renders give way to those that answer.
 *
 * A low priority is not enough. Linux may pass over a thread that has just woken, and thinks again
 * only at its next tick, up to 4 ms later. So a courteous thread takes the shortest time slice, and
 * while it works a timer has the kernel check that slice. Unlike a yield, that costs the thread
 * none of its share of a busy machine. All of this is advice, which a system may refuse.
 */
#ifndef SERVER_BASE_COURTESY_H
#define SERVER_BASE_COURTESY_H

#include <stdbool.h>
#include <time.h>

typedef struct {
    timer_t timer;
    bool has_timer;
    bool is_ticking;
} courtesy;

/* Acts on the calling thread alone, which is then sent SIGURG whenever it ticks. */
courtesy courtesy_begin(void);

/* What a tick does. Between brief pieces of work, this serves as well and costs far less. */
void courtesy_give_way(void);

/* Ticking slows work by up to a tenth, so it is for long work, when no core may be free. */
void courtesy_tick(courtesy *self, bool ticks);

void courtesy_end(courtesy *self);

#endif
