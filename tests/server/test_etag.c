#include "server/store/etag.h"
#include "tests/server/suites.h"

/* The digest of "abc", from FIPS 180-2. */
#define HEX "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
#define TAG "\"" HEX "\""

static const struct {
    const char *condition;
    bool matches;
} conditions[] = {
    {TAG, true},
    {"W/" TAG, true},
    {"\"other\", W/" TAG ",\"more\"", true},
    {"*", true},
    {"* ", true},
    {"", false},
    {HEX, false},
    {"\"" HEX "0\"", false},
    {"\"*\"", false},
    {"*x", false},
};

static etag sample_tag(void)
{
    cache_digest hash = cache_digest_of("abc", 3);

    return etag_of(&hash);
}

START_TEST(a_tag_is_the_hash_in_hex_and_quotes)
{
    etag tag = sample_tag();

    ck_assert_str_eq(tag.text, TAG);
}
END_TEST

START_TEST(conditions_match_whole_tags)
{
    etag tag = sample_tag();

    ck_assert_int_eq(etag_matches(&tag, conditions[_i].condition), conditions[_i].matches);
}
END_TEST

Suite *etag_suite(void)
{
    Suite *suite = suite_create("etag");
    TCase *tests = suite_add_case(suite, "etag");

    tcase_add_test(tests, a_tag_is_the_hash_in_hex_and_quotes);
    tcase_add_loop_test(tests, conditions_match_whole_tags, 0, COUNT(conditions));
    return suite;
}
