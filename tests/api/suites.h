#ifndef TESTS_API_SUITES_H
#define TESTS_API_SUITES_H

#include "tests/support/runner.h"

suite_factory atlas_suite;
suite_factory catalog_suite;
suite_factory draw_suite;
suite_factory encoder_suite;
suite_factory framing_suite;
suite_factory help_suite;
suite_factory key_suite;
suite_factory openapi_suite;
suite_factory render_suite;
suite_factory request_suite;
suite_factory rig_suite;
suite_factory scene_suite;
suite_factory spelling_suite;
suite_factory style_suite;
suite_factory text_suite;
suite_factory tuning_suite;
suite_factory view_suite;

#endif
