#include "tests/conifer/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {limb_suite, spray_suite, tree_suite, NULL};
    return run_suites(suites);
}
