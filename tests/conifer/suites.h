#ifndef TESTS_CONIFER_SUITES_H
#define TESTS_CONIFER_SUITES_H

#include "tests/support/runner.h"

suite_factory limb_suite;
suite_factory spray_suite;
suite_factory tree_suite;

#endif
