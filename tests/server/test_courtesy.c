#include "server/base/courtesy.h"
#include "tests/server/suites.h"

#include <pthread.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/resource.h>

#define NICEST 19

static void *be_courteous(void *niceness)
{
    courtesy self = courtesy_begin();

    *(int *)niceness = getpriority(PRIO_PROCESS, 0);
    courtesy_end(&self);
    return NULL;
}

START_TEST(only_the_courteous_thread_loses_priority)
{
    int before = getpriority(PRIO_PROCESS, 0);
    int niceness;
    pthread_t thread;

    ck_assert_int_eq(pthread_create(&thread, NULL, be_courteous, &niceness), 0);
    pthread_join(thread, NULL);
    ck_assert_int_eq(niceness, MIN(before + 10, NICEST));
    ck_assert_int_eq(getpriority(PRIO_PROCESS, 0), before);
}
END_TEST

static long period_of(const courtesy *self)
{
    struct itimerspec setting;

    ck_assert_int_eq(timer_gettime(self->timer, &setting), 0);
    return setting.it_interval.tv_nsec;
}

START_TEST(it_ticks_only_while_asked_to)
{
    sigset_t ticks;
    int received;
    sigemptyset(&ticks);
    sigaddset(&ticks, SIGURG);
    pthread_sigmask(SIG_BLOCK, &ticks, NULL);

    courtesy self = courtesy_begin();
    ck_assert_int_eq(period_of(&self), 0);
    courtesy_tick(&self, true);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(sigwait(&ticks, &received), 0);
    courtesy_tick(&self, false);
    ck_assert_int_eq(period_of(&self), 0);
    courtesy_end(&self);
}
END_TEST

Suite *courtesy_suite(void)
{
    Suite *suite = suite_create("courtesy");
    TCase *tests = suite_add_case(suite, "courtesy");

    tcase_add_test(tests, only_the_courteous_thread_loses_priority);
    tcase_add_test(tests, it_ticks_only_while_asked_to);
    return suite;
}
