#include "tests/cache/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {
        disk_suite, faults_suite, memory_suite, outage_suite, NULL,
    };
    return run_suites(suites);
}
