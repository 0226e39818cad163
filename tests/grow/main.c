#include "tests/grow/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {
        architecture_suite,
        colonization_suite,
        grammar_suite,
        l_system_suite,
        large_parts_suite,
        methods_suite,
        particle_flow_suite,
        placement_suite,
        skeleton_suite,
        sketch_suite,
        transport_suite,
        weber_penn_suite,
        NULL,
    };
    return run_suites(suites);
}
