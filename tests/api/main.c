#include "tests/api/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {
        atlas_suite,    catalog_suite, draw_suite,   encoder_suite, framing_suite, help_suite,
        key_suite,      openapi_suite, render_suite, request_suite, rig_suite,     scene_suite,
        spelling_suite, style_suite,   text_suite,   tuning_suite,  view_suite,    NULL,
    };
    return run_suites(suites);
}
