#ifndef TESTS_E2E_SUITES_H
#define TESTS_E2E_SUITES_H

#include "tests/support/runner.h"

suite_factory caching_suite;
suite_factory command_line_suite;
suite_factory http_suite;
suite_factory life_cycle_suite;
suite_factory lists_suite;
suite_factory palettes_suite;
suite_factory rig_suite;
suite_factory species_suite;
suite_factory storage_suite;
suite_factory signing_suite;
suite_factory overload_suite;
suite_factory logs_suite;
suite_factory admin_suite;

#endif
