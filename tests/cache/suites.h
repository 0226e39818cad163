#ifndef TESTS_CACHE_SUITES_H
#define TESTS_CACHE_SUITES_H

#include "tests/support/runner.h"

suite_factory disk_suite;
suite_factory faults_suite;
suite_factory memory_suite;
suite_factory outage_suite;

#endif
