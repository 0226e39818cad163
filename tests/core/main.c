#include "tests/core/suites.h"

int main(void)
{
    static suite_factory *const SUITES[] = {
        base_suite,   species_suite,    own_files_suite, format_suite,
        sprite_suite, life_suite,       motion_suite,    art_suite,
        hedge_suite,  overgrowth_suite, soft_suite,      herbage_suite,
        rig_suite,    pins_suite,       squeeze_suite,   NULL,
    };
    return run_suites(SUITES);
}
