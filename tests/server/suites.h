#ifndef TESTS_SERVER_SUITES_H
#define TESTS_SERVER_SUITES_H

#include "tests/support/runner.h"

suite_factory address_suite;
suite_factory courtesy_suite;
suite_factory etag_suite;
suite_factory flag_suite;
suite_factory output_suite;
suite_factory pool_suite;
suite_factory target_suite;

#endif
