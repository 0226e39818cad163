#include "tests/server/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {
        address_suite, courtesy_suite, etag_suite,   flag_suite,
        output_suite,  pool_suite,     target_suite, NULL,
    };
    return run_suites(suites);
}
