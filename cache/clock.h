/* Time for deadlines, which a change of the system's date must not move. */
#ifndef CACHE_CLOCK_H
#define CACHE_CLOCK_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#define CACHE_MS_PER_SECOND 1000
#define CACHE_US_PER_MS     1000
#define CACHE_NS_PER_MS     1000000

int64_t cache_clock_us(void);
int64_t cache_clock_ms(void);

/* Makes a condition that cache_clock_wait can wait on. */
void cache_clock_init_condition(pthread_cond_t *condition);

/* Like pthread_cond_wait, but returns false once the deadline has passed. */
bool cache_clock_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline_ms);

#endif
