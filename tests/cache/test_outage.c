#include "cache/outage.h"
#include "tests/cache/suites.h"

START_TEST(health_is_no_news)
{
    cache_outage outage = {0};

    ck_assert(!cache_outage_note(&outage, CACHE_OK, 0));
    ck_assert(!cache_outage_note(&outage, CACHE_OK, CACHE_OUTAGE_CALM_MS));
}
END_TEST

START_TEST(each_kind_of_fault_is_news_once_however_it_flaps)
{
    cache_outage outage = {0};

    ck_assert(cache_outage_note(&outage, CACHE_FULL, 0));
    ck_assert(cache_outage_note(&outage, CACHE_LOCKED, 0));
    for (int64_t now = 0; now < 5 * CACHE_OUTAGE_CALM_MS; now += CACHE_OUTAGE_CALM_MS / 2) {
        ck_assert(!cache_outage_note(&outage, CACHE_OK, now));
        ck_assert(!cache_outage_note(&outage, CACHE_FULL, now));
        ck_assert(!cache_outage_note(&outage, CACHE_LOCKED, now));
    }
}
END_TEST

START_TEST(a_success_after_a_calm_ends_the_outage)
{
    cache_outage outage = {0};

    cache_outage_note(&outage, CACHE_FULL, 0);
    ck_assert(cache_outage_note(&outage, CACHE_OK, CACHE_OUTAGE_CALM_MS));
    ck_assert(!cache_outage_note(&outage, CACHE_OK, CACHE_OUTAGE_CALM_MS));
    ck_assert(cache_outage_note(&outage, CACHE_FULL, CACHE_OUTAGE_CALM_MS));
}
END_TEST

Suite *outage_suite(void)
{
    Suite *suite = suite_create("outage");
    TCase *tests = suite_add_case(suite, "outage");

    tcase_add_test(tests, health_is_no_news);
    tcase_add_test(tests, each_kind_of_fault_is_news_once_however_it_flaps);
    tcase_add_test(tests, a_success_after_a_calm_ends_the_outage);
    return suite;
}
