#include "tests/support/runner.h"

#include <stdlib.h>

#define HANG_SECONDS 300

TCase *suite_add_case(Suite *suite, const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, HANG_SECONDS);
    suite_add_tcase(suite, tests);
    return tests;
}

int run_suites(suite_factory *const *factories)
{
    SRunner *runner = srunner_create(NULL);
    for (; *factories; factories++)
        srunner_add_suite(runner, (*factories)());

    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
