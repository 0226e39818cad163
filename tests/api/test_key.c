#include "api/key.h"
#include "tests/api/fixture.h"

#include <ctype.h>

#define OAK "/v1/sprite/oak.png"

#define RESPELLINGS 50

typedef struct {
    const char *left;
    const char *right;
} target_pair;

static bool keys_match(api_request left, api_request right)
{
    uint8_t left_key[API_KEY_SIZE];
    uint8_t right_key[API_KEY_SIZE];
    api_request_key(left_key, &context, &left);
    api_request_key(right_key, &context, &right);
    return memcmp(left_key, right_key, API_KEY_SIZE) == 0;
}

static const target_pair same[] = {
    {OAK "?seed=7&size=32&season=autumn", "/v1/sprite/seed=7/size=32/season=autumn/oak.png"},
    {OAK "?seed=7&size=32", "/v1/sprite/size=32/oak.png?seed=7"},
    {OAK, "/V1/Sprite/OAK.PNG"},
    {OAK, "/v1/%73prite/%20oak%20%2Epng"},
    {OAK, "http://127.0.0.1:8080" OAK},
    {OAK, OAK "?"},
    {OAK, OAK "?seed=0&size=64.0&season=summer&decay=0&wind=breeze&scale=1"},
    {OAK, OAK "?turn=0.0&age=Mature&damage=none&overgrowth=none"},
    {OAK "?bloom=Violet", OAK "?bloom=purple"},
    {"/v1/sheet/oak.png?seed=1,2,3,7", "/v1/sheet/seed=1..3, 7/Oak.png?size=64.0&padding=0"},
    {"/v1/sheet/a.png?size=8&age=old&seed=1..1000,1001,1002..1024&decay=1&species=oak",
     "/v1/sheet/a.png?species=oak&seed=1..1024&size=8&decay=1&age=old"},
    {"/v1/sheet/oak.png?season=ALL", "/v1/sheet/oak.png?season=spring,summer,fall,winter"},
    {"/v1/sheet/a.png?species=Scots+Pine,oak", "/v1/sheet/A.png?species=scots_pine%2COAK"},
    {"/v1/strip/oak.png", "/v1/strip/oak.png?columns=16&frames=16"},
    {"/v1/strip/oak.png?wind=gust", "/v1/strip/oak.png?wind=gust&frames=48"},
    {OAK, OAK "?Wind-From=right&leaves=1"},
    {OAK "?turn=.5", OAK "?turn=0.504"},
    {OAK "?season=winter&turn=1", OAK "?season=spring"},
    {OAK, OAK "?v=3&_=1700000000&V="},
    {OAK, OAK "?rev=old"},
    {OAK, OAK "?outline=selective&shadow=none&layer=all&map=colour&trim=0&haze=0&sky=123456"},
    {OAK "?palette=112233,ffffff", OAK "?palette=%23FFF, 112233 ,123"},
    {OAK "?light=top&shadow=cast", OAK "?light=TOP&shadow=under"},
    {OAK "?palette=moss-4", OAK "?palette=Moss_4"},
    {OAK "?haze=.5", OAK "?haze=0.50&sky=B4CDE1"},
    {OAK "?map=normal", OAK "?map=normal&palette=moss-4&inks=3&haze=1"},
    {OAK "?map=index", OAK "?map=index&palette=moss-4&inks=3&haze=1&sky=000"},
    {OAK "?canvas=128x96", OAK "?canvas=128+X+96.0"},
    {OAK "?trim=1", OAK "?trim=1&canvas=128x96"},
    {OAK, OAK "?wind=strong"},
    {OAK, OAK "?wind=still&phase=0.3"},
    {OAK "?season=autumn", OAK "?&Season=+FALL+&&"},
    {OAK "?seed=a+b", "/v1/sprite/seed%3Da%20b/oak.png"},
    {OAK "?seed=chunk:12:-4", OAK "?seed=chunk%3a12%3A-4"},
    {OAK "?phase=0.25", OAK "?phase=1.2501"},
    {"/v1/strip/oak.png", "/v1/strip/oak.png?frames=16"},
};

START_TEST(spellings_share_a_key)
{
    ck_assert(keys_match(parse("%s", same[_i].left), parse("%s", same[_i].right)));
}
END_TEST

static const target_pair different[] = {
    {OAK, "/v1/sprite/birch.png"},
    {OAK, "/v1/strip/oak.png"},
    {OAK, "/v1/species.json"},
    {OAK, OAK "?seed=00"},
    {OAK, OAK "?size=65"},
    {OAK, OAK "?season=spring"},
    {OAK, OAK "?decay=1"},
    {OAK, OAK "?age=old"},
    {"/v1/strip/oak.png?wind=gust", "/v1/strip/oak.png?wind=gust&frames=16"},
    {OAK "?phase=0", OAK "?phase=0&wind_from=right"},
    {OAK "?phase=0", OAK "?phase=0&leaves=1"},
    {OAK, "/v1/sprite/oak.json"},
    {"/v1/sheet/oak.png?seed=1,2", "/v1/sheet/oak.png?seed=2,1"},
    {"/v1/sheet/oak.png?seed=1,2", "/v1/sheet/oak.png?seed=1,02"},
    {"/v1/sheet/oak.png?seed=1..3", "/v1/sheet/oak.png?seed=1,3"},
    {OAK, OAK "?snow=0"},
    {OAK, OAK "?palette=moss-4"},
    {OAK "?palette=000,fff", OAK "?palette=000,ffe"},
    {OAK "?haze=.5", OAK "?haze=.5&sky=000"},
    {OAK "?canvas=128x96", OAK "?canvas=128x97"},
    {OAK "?snow=1", OAK "?snow=0.1"},
    {OAK, OAK "?turn=0.01"},
    {OAK, OAK "?phase=0"},
    {OAK, OAK "?scale=2"},
    {OAK "?seed=a", OAK "?seed=A"},
    {OAK "?seed=a+b", "/v1/sprite/seed=a+b/oak.png"},
    {OAK "?seed=7&size=32", OAK "?seed=7/size=32"},
    {OAK "?phase=0.5", OAK "?phase=0.5&wind=strong"},
    {"/v1/strip/oak.png", "/v1/strip/oak.png?wind=still"},
    {"/v1/strip/oak.png", "/v1/strip/oak.png?frames=8"},
};

START_TEST(different_requests_do_not)
{
    ck_assert(!keys_match(parse("%s", different[_i].left), parse("%s", different[_i].right)));
}
END_TEST

START_TEST(another_rev_has_other_keys)
{
    api_request request = parse(OAK);
    api_context later = context;
    later.rev[0] = 'x';

    uint8_t key[API_KEY_SIZE];
    uint8_t later_key[API_KEY_SIZE];
    api_request_key(key, &context, &request);
    api_request_key(later_key, &later, &request);
    ck_assert_mem_ne(key, later_key, API_KEY_SIZE);
}
END_TEST

static void add_respelled(api_text *text, const char *word)
{
    api_text_add(text, random_between(0, 3) ? "" : "%20");
    for (; *word; word++) {
        int letter = random_between(0, 1) ? toupper((unsigned char)*word) : *word;
        api_text_add_format(text, random_between(0, 3) ? "%c" : "%%%02x", letter);
    }
    api_text_add(text, random_between(0, 3) ? "" : "%20");
}

START_TEST(random_spellings_share_a_key)
{
    static const api_pair pairs[] = {
        {"seed", "12:-4"}, {"size", "32"},   {"season", "winter"},
        {"decay", "2"},    {"phase", "0.5"}, {"wind", "strong"},
    };
    random_start(_i);
    const char *species = random_species();

    char path_buffer[API_TARGET_MAX];
    char query_buffer[API_TARGET_MAX];
    api_text path = api_text_begin(path_buffer, sizeof path_buffer);
    api_text query = api_text_begin(query_buffer, sizeof query_buffer);
    int first = random_between(0, COUNT(pairs) - 1);
    for (int i = 0; i < COUNT(pairs); i++) {
        const api_pair *pair = &pairs[(first + i) % COUNT(pairs)];
        api_text *part = random_between(0, 1) ? &path : &query;
        add_respelled(part, pair->name);
        api_text_add(part, "=");
        add_respelled(part, pair->value);
        api_text_add(part, part == &path ? "/" : "&");
    }
    add_respelled(&path, species);

    api_request plain =
        parse("/v1/sprite/%s.png?seed=12:-4&size=32&season=winter&decay=2&phase=0.5&wind=strong",
              species);
    ck_assert(keys_match(plain, parse("/v1/sprite/%s.png?%s", path.bytes, query.bytes)));
}
END_TEST

static const target_pair locations[] = {
    {OAK "?rev=old", "oak.png"},
    {OAK "?season=FALL&rev=old&size=64&seed=7", "seed=7/season=autumn/oak.png"},
    {"/v1/strip/rev=old/frames=8/oak.png", "../../frames=8/oak.png"},
    {OAK "?rev=old&phase=1.25", "phase=0.25/oak.png"},
    {OAK "?rev=old&seed=//%C3%A9+%3F", "seed=%2F%2F%C3%A9%20%3F/oak.png"},
    {"/v1/species.json?rev=old", "species.json"},
    {"/v1/sheet/oak.json?rev=old&seed=a+b,1,2,3", "seed=a%20b,1..3/oak.json"},
};

START_TEST(a_location_is_relative_and_drops_rev)
{
    api_request request = parse("%s", locations[_i].left);
    char location[API_LOCATION_SIZE];
    api_request_location(location, &request);
    ck_assert_str_eq(location, locations[_i].right);
}
END_TEST

START_TEST(every_phase_survives_being_written)
{
    api_request request = parse(OAK);
    for (int step = 0; step < COPPICE_PHASE_STEPS; step++) {
        request.options.phase = step;
        char location[API_LOCATION_SIZE];
        api_request_location(location, &request);
        ck_assert_int_eq(parse("/v1/sprite/%s", location).options.phase, step);
    }
}
END_TEST

Suite *key_suite(void)
{
    Suite *suite = suite_create("key");
    TCase *tests = suite_add_api_case(suite, "key");
    tcase_add_loop_test(tests, spellings_share_a_key, 0, COUNT(same));
    tcase_add_loop_test(tests, random_spellings_share_a_key, 0, RESPELLINGS);
    tcase_add_loop_test(tests, different_requests_do_not, 0, COUNT(different));
    tcase_add_test(tests, another_rev_has_other_keys);
    tcase_add_loop_test(tests, a_location_is_relative_and_drops_rev, 0, COUNT(locations));
    tcase_add_test(tests, every_phase_survives_being_written);
    return suite;
}
