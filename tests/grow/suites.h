#ifndef TESTS_GROW_SUITES_H
#define TESTS_GROW_SUITES_H

#include "tests/support/runner.h"

suite_factory architecture_suite;
suite_factory colonization_suite;
suite_factory grammar_suite;
suite_factory l_system_suite;
suite_factory large_parts_suite;
suite_factory methods_suite;
suite_factory particle_flow_suite;
suite_factory placement_suite;
suite_factory skeleton_suite;
suite_factory sketch_suite;
suite_factory transport_suite;
suite_factory weber_penn_suite;

#endif
