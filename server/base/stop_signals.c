#include "server/base/stop_signals.h"

#include "cache/clock.h"

#include <signal.h>

static sigset_t stop_signals(void)
{
    sigset_t signals;

    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

void stop_signals_hold(void)
{
    sigset_t signals = stop_signals();

    pthread_sigmask(SIG_BLOCK, &signals, NULL);

    /* A closed log or a limit on file size should fail one write, not end the program. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool stop_signals_await(long wait_ms)
{
    sigset_t signals = stop_signals();

    return sigtimedwait(&signals, NULL, &(struct timespec){.tv_nsec = wait_ms * CACHE_NS_PER_MS}) >
           0;
}
