#include "tests/e2e/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {
        caching_suite,  command_line_suite,
        http_suite,     life_cycle_suite,
        lists_suite,    palettes_suite,
        rig_suite,      species_suite,
        storage_suite,  signing_suite,
        overload_suite, logs_suite,
        admin_suite,    NULL,
    };
    return run_suites(suites);
}
