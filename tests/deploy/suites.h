#ifndef TESTS_DEPLOY_SUITES_H
#define TESTS_DEPLOY_SUITES_H

#include "tests/support/runner.h"

suite_factory host_suite;
suite_factory proxies_suite;

#endif
