/* What every test program shares: building suites and running them. */
#ifndef TESTS_SUPPORT_RUNNER_H
#define TESTS_SUPPORT_RUNNER_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef Suite *suite_factory(void);

/* Adds a case whose timeout only catches hangs, so that a slow machine never fails a test. */
TCase *suite_add_case(Suite *suite, const char *name);

/* Runs a NULL-terminated list of suites and returns the program's exit status. */
int run_suites(suite_factory *const *factories);

#endif
