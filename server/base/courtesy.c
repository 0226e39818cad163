#include "server/base/courtesy.h"

#include <linux/sched/types.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#define NICENESS 10 /* any nicer, and a busy machine starves the renders into 503s */
#define SLICE_NS 100000
#define TICK_NS  250000

/* Reading this clock brings the thread's account up to date, and so ends a slice that is spent. */
void courtesy_give_way(void)
{
    struct timespec used;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
}

static void on_tick(int signal)
{
    (void)signal;
    courtesy_give_way();
}

/* Linux heeds this from 6.12. */
static void shorten_slice(void)
{
    struct sched_attr attributes = {0};

    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) == 0) {
        attributes.sched_runtime = SLICE_NS;
        syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
}

courtesy courtesy_begin(void)
{
    (void)setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    shorten_slice();

    struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGURG};
    courtesy self = {0};

    event._sigev_un._tid = gettid(); /* the manual's sigev_notify_thread_id */
    self.has_timer = sigaction(SIGURG, &action, NULL) == 0 &&
                     timer_create(CLOCK_MONOTONIC, &event, &self.timer) == 0;
    return self;
}

void courtesy_tick(courtesy *self, bool ticks)
{
    struct timespec period = {.tv_nsec = ticks ? TICK_NS : 0};

    if (self->has_timer && ticks != self->is_ticking)
        timer_settime(self->timer, 0, &(struct itimerspec){period, period}, NULL);
    self->is_ticking = ticks;
}

void courtesy_end(courtesy *self)
{
    if (self->has_timer)
        timer_delete(self->timer);
}
