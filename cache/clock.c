#include "cache/clock.h"

#include <time.h>

#define US_PER_SECOND 1000000
#define NS_PER_US     1000

int64_t cache_clock_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * US_PER_SECOND + now.tv_nsec / NS_PER_US;
}

int64_t cache_clock_ms(void)
{
    return cache_clock_us() / CACHE_US_PER_MS;
}

void cache_clock_init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;

    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool cache_clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms)
{
    struct timespec deadline = {
        .tv_sec = deadline_ms / CACHE_MS_PER_SECOND,
        .tv_nsec = deadline_ms % CACHE_MS_PER_SECOND * CACHE_NS_PER_MS,
    };
    return pthread_cond_timedwait(condition, lock, &deadline) == 0;
}
