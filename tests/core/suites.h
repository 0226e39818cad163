#ifndef TESTS_CORE_SUITES_H
#define TESTS_CORE_SUITES_H

#include "tests/support/runner.h"

suite_factory art_suite;
suite_factory base_suite;
suite_factory hedge_suite;
suite_factory herbage_suite;
suite_factory life_suite;
suite_factory motion_suite;
suite_factory overgrowth_suite;
suite_factory pins_suite;
suite_factory rig_suite;
suite_factory soft_suite;
suite_factory species_suite;
suite_factory own_files_suite;
suite_factory format_suite;
suite_factory sprite_suite;
suite_factory squeeze_suite;

#endif
