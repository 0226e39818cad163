#include "tests/deploy/suites.h"

int main(void)
{
    static suite_factory *const suites[] = {host_suite, proxies_suite, NULL};
    return run_suites(suites);
}
