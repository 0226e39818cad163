#ifndef TESTS_E2E_SUITES_H
#define TESTS_E2E_SUITES_H

#include "tests/support/runner.h"

suite_factory caching_suite;
suite_factory command_line_suite;
suite_factory http_suite;
suite_factory life_cycle_suite;
suite_factory palettes_suite;
suite_factory rig_suite;

#endif
