#include "api/layout.h"
#include "tests/api/fixture.h"

#include <jansson.h>
#include <stdlib.h>

#define OAK "/v1/sprite/oak.png"

#define MUTATION_ROUNDS 20000

START_TEST(absent_parameters_take_their_defaults)
{
    api_request request = parse("/v1/strip/oak.png");
    ck_assert_int_eq(request.route, API_ROUTE_STRIP);
    ck_assert_ptr_eq(request.species, coppice_catalog_find(context.catalog, "oak"));
    ck_assert_str_eq(request.options.seed, "0");
    ck_assert_int_eq(request.options.size, 64);
    ck_assert_int_eq(request.options.season, COPPICE_SUMMER);
    ck_assert_int_eq(request.options.decay, 0);
    ck_assert_int_eq(request.options.wind, COPPICE_WIND_BREEZE);
    ck_assert_int_eq(api_options_frames(&request.options), 16);
    ck_assert_int_eq(request.options.scale, 1);
}
END_TEST

START_TEST(values_reach_their_fields)
{
    api_request request =
        parse("/v1/strip/seed=a%%2Fb+c/size=8/oak.png?season=winter&decay=5&wind=strong&scale=8");
    ck_assert_str_eq(request.options.seed, "a/b+c");
    ck_assert_int_eq(request.options.size, 8);
    ck_assert_int_eq(request.options.season, COPPICE_WINTER);
    ck_assert_int_eq(request.options.decay, 5);
    ck_assert_int_eq(request.options.wind, COPPICE_WIND_STRONG);
    ck_assert_int_eq(request.options.scale, 8);
}
END_TEST

START_TEST(each_route_is_found)
{
    ck_assert_int_eq(parse(OAK).route, API_ROUTE_SPRITE);
    ck_assert_int_eq(parse("/v1/species.json").route, API_ROUTE_CATALOG);
    ck_assert_int_eq(parse("/healthz?_=1").route, API_ROUTE_HEALTH);
}
END_TEST

static const struct {
    const char *typed;
    int step;
} phases[] = {
    {"0", 0},       {"1", 0},       {".5", 120},    {"0.25", 60},  {"-0.25", 180},
    {"7.25", 60},   {"0.999", 0},   {"0.002", 0},   {"0.0021", 1}, {"0.03125", 8},
    {"0.00625", 2}, {"1.00625", 2}, {"2.5e-1", 60}, {"-1e-30", 0}, {"1e30", 0},
};

START_TEST(a_phase_wraps_and_rounds)
{
    ck_assert_int_eq(parse(OAK "?phase=%s", phases[_i].typed).options.phase, phases[_i].step);
}
END_TEST

START_TEST(rev_is_compared_with_the_current_one)
{
    ck_assert_int_eq(strspn(context.rev, "0123456789abcdef"), API_REV_LENGTH);
    ck_assert_int_eq(parse(OAK).rev, API_REV_NONE);
    ck_assert_int_eq(parse(OAK "?rev=%s", context.rev).rev, API_REV_CURRENT);
    ck_assert_int_eq(parse(OAK "?rev=%.6s", context.rev).rev, API_REV_OTHER);
    ck_assert_int_eq(parse("/v1/species.json?rev=old").rev, API_REV_OTHER);
}
END_TEST

static const struct {
    const char *target;
    int status;
    const char *detail;
} refusals[] = {
    {OAK "?sezon=fall", 400,
     "'sezon' is not a parameter of /v1/sprite/{species}.png, which takes seed, size, season, "
     "turn, snow, age, decay, damage, overgrowth, bloom, wind, wind_from, leaves, phase, view, "
     "light, outline, shadow, layer, map, haze, sky, inks, palette, canvas, trim, scale, rev, sig "
     "or tune.{field}. Did you mean 'season'?"},
    {OAK "?bloom=plaid", 400, "'bloom' must be usual, red (or crimson), orange"},
    {OAK "?season=autum", 400,
     "'season' must be spring, summer, autumn (or fall) or winter, but is 'autum'. "
     "Did you mean 'autumn'?"},
    {OAK "?size=7", 400, "'size' must be a whole number from 8 to 256, but is '7'."},
    {OAK "?size=257", 400, "'size' must be"},
    {OAK "?size=64.5", 400, "'size' must be"},
    {OAK "?size=64px", 400, "'size' must be"},
    {OAK "?size=0x40", 400, "'size' must be"},
    {OAK "?size=18446744073709551680", 400, "'size' must be"},
    {OAK "?decay=-1", 400, "'decay' must be"},
    {OAK "?turn=1.01", 400, "'turn' must be a decimal from 0 to 1"},
    {OAK "?snow=-0.1", 400, "'snow' must be a decimal from 0 to 1"},
    {OAK "?snow=50%25", 400, "'snow' must be"},
    {OAK "?age=sappling", 400, "Did you mean 'sapling'?"},
    {OAK "?palette=grove16", 400, "Did you mean 'grove-16'?"},
    {OAK "?palette=ff0000", 400, "2 to 255 hex colours"},
    {OAK "?palette=f00,ff0000", 400, "different hex colours"},
    {OAK "?palette=ff0000,00ff0", 400, "'palette' must be"},
    {OAK "?sky=blue", 400, "a hex colour"},
    {OAK "?inks=1", 400, "from 2 to 32"},
    {OAK "?canvas=96", 400, "such as 96x128"},
    {OAK "?canvas=2048x2048", 400, "Lower 'canvas'"},
    {OAK "?layer=shadow", 400, "needs 'shadow'"},
    {"/v1/sheet/a.png?species=oak,birch&map=index", 400, "one species"},
    {OAK "?damage=lightening", 400, "Did you mean 'lightning'?"},
    {"/v1/sprite/oak.000000000000.png", 409, "Fetch its atlas again."},
    {"/v1/sprite/oak.apng", 404, "Use /v1/sprite/{species}.png or /v1/sprite/{species}.json."},
    {"/v1/strip/oak.apng?columns=2", 400,
     "'columns' is not a parameter of /v1/strip/{species}.apng"},
    {OAK "?size=16,32", 400, "'size' must be a whole number"},
    {"/v1/sheet/level.png", 400, "A sheet needs 'species'"},
    {"/v1/sheet/a%22b.png?species=oak", 400, "A sheet's name must be"},
    {"/v1/sheet/a.png?species=oak,brich&seed=1..3", 404, "Did you mean 'birch'?"},
    {"/v1/sheet/oak.png?seed=1,,2", 400, "but is empty."},
    {"/v1/sheet/oak.png?seed=8..1", 400, "the lower first, as in 1..8, but is '8..1'."},
    {"/v1/sheet/oak.png?seed=01..08", 400, "A range in 'seed' must be"},
    {"/v1/sheet/oak.png?size=250..260", 400, "but is '257'."},
    {"/v1/sheet/oak.png?season=summer,wintr", 400, "Did you mean 'winter'?"},
    {"/v1/sheet/oak.png?seed=0..999999999", 400, "at most 1024 sprites"},
    {"/v1/sheet/oak.png?seed=1..300&season=all", 400, "at most 1024 sprites"},
    {"/v1/sheet/oak.png?season=all&seed=1..256,x", 400, "at most 1024 sprites"},
    {"/v1/sheet/oak.png?seed=1..1000&size=256", 400, "shorten the lists"},
    {OAK "?scale=0", 400, "'scale' must be"},
    {OAK "?phase=nan", 400, "'phase' must be a decimal"},
    {OAK "?phase=1e999", 400, "'phase' must be"},
    {OAK "?phase=0,5", 400, "'phase' must be"},
    {OAK "?phase=-", 400, "'phase' must be"},
    {OAK "?seed=", 400, "'seed' must be text of 1 to 64 bytes, but is empty."},
    {OAK "?seed=%20", 400, "is empty"},
    {OAK "?seed", 400, "is empty"},
    {OAK "?=7", 400, "'' is not a parameter"},
    {OAK "?seed=1&SEED=1", 400, "'seed' is repeated"},
    {"/v1/sprite/seed=1/oak.png?seed=2", 400, "'seed' is repeated"},
    {OAK "?frames=4", 400, "'frames' is not a parameter of /v1/sprite/"},
    {"/v1/strip/oak.png?phase=0", 400, "'phase' is not a parameter of /v1/strip/"},
    {"/v1/strip/oak.png?frames=65", 400, "'frames' must be a whole number from 1 to 64"},
    {"/healthz?seed=1", 400, "which takes none."},
    {OAK "?seed=1%002", 400, "'seed=1%002' must be UTF-8 text without control characters."},
    {OAK "%00x", 400, "control characters"},
    {OAK "?seed=a%0D%0Ab", 400, "control characters"},
    {OAK "?seed=%C2%9B", 400, "control characters"},
    {OAK "?seed=%C0%AF", 400, "UTF-8"},
    {OAK "?seed=%ED%A0%80", 400, "UTF-8"},
    {OAK "?seed=\xFF", 400, "'seed=%FF' must be UTF-8"},
    {OAK "?seed=100%", 400, "'seed=100%' has a % without two hex digits"},
    {OAK "?seed=%4&size=8", 400, "two hex digits"},
    {"/v1/sprite/oka.png", 404,
     "There is no species 'oka'. /v1/species.json lists them all. Did you mean 'oak'?"},
    {"/v1/sprite/.png", 404, "There is no species ''"},
    {"/v1/sprites/oak.png", 404, "Did you mean '/v1/sprite'?"},
    {"/v1/sprite/oak.gif", 404, "Use /v1/sprite/{species}.png"},
    {"/v1/sprite/oak", 404, "no such file under '/v1/sprite'"},
    {"/v1/sprite", 404, "no such file"},
    {"/v1/species.json/oak.png", 404, "no such file"},
    {"/", 404, "There is no route '/'"},
    {"", 404, "There is no route ''"},
};

START_TEST(a_refusal_names_its_cause)
{
    api_problem problem = refusal("%s", refusals[_i].target);
    ck_assert_int_eq(problem.status, refusals[_i].status);
    assert_contains(problem.detail, refusals[_i].detail);
}
END_TEST

START_TEST(a_problem_is_rfc_9457_json)
{
    api_problem problem = refusal(OAK "?season=\"\\");
    char *body = api_problem_json(&problem, "Bad Request");
    json_t *found = json_loads(body, 0, NULL);
    json_t *expected = json_pack("{s:s, s:s, s:i, s:s}", "type", "about:blank", "title",
                                 "Bad Request", "status", 400, "detail", problem.detail);
    ck_assert_msg(json_equal(found, expected), "%s", body);
    json_decref(expected);
    json_decref(found);
    free(body);
}
END_TEST

START_TEST(a_seed_has_at_most_64_bytes)
{
    ck_assert_uint_eq(strlen(parse(OAK "?seed=+%064d+", 7).options.seed), 64);
    api_problem problem = refusal(OAK "?seed=%065d", 7);
    assert_contains(problem.detail, "1 to 64 bytes");
}
END_TEST

START_TEST(a_url_has_at_most_4096_bytes)
{
    int room = 4096 - (int)strlen(OAK "?v=");
    parse(OAK "?v=%0*d", room, 0);
    ck_assert_int_eq(refusal(OAK "?v=%0*d", room + 1, 0).status, 414);
}
END_TEST

START_TEST(a_request_has_at_most_64_parameters)
{
    char buffer[API_TARGET_MAX];
    api_text busters = api_text_begin(buffer, sizeof buffer);
    for (int i = 0; i < 64; i++)
        api_text_add(&busters, "v=1&");
    parse(OAK "?%s", busters.bytes);
    api_problem problem = refusal("/v1/sprite/seed=1/oak.png?%s", busters.bytes);
    assert_contains(problem.detail, "at most 64 parameters");
}
END_TEST

START_TEST(an_image_has_at_most_max_pixels)
{
    api_request request = parse(OAK "?scale=2");
    api_layout layout = api_layout_plan(&request);
    context.max_pixels = (size_t)layout.width * (size_t)layout.height;
    parse(OAK "?scale=2");

    context.max_pixels--;
    api_problem problem = refusal(OAK "?scale=2");
    assert_contains(problem.detail, "Lower 'size' or 'scale'");
    context.max_pixels = API_MAX_PIXELS_DEFAULT;
}
END_TEST

START_TEST(a_side_is_limited_whatever_max_pixels_is)
{
    context.max_pixels = SIZE_MAX;
    api_problem problem = refusal("/v1/strip/oak.png?frames=64&scale=8");
    assert_contains(problem.detail, "16384 a side");
    context.max_pixels = API_MAX_PIXELS_DEFAULT;
}
END_TEST

START_TEST(any_refusal_is_printable)
{
    static const char syntax[] = "/?&=%+. 0aF";
    random_start(0);
    int refused = 0;
    for (int round = 0; round < MUTATION_ROUNDS; round++) {
        char target[] = "/v1/sprite/seed=%C3%A9/size=64.0/oak.png?season=fall&phase=0.5&v=1";
        for (int edits = random_between(1, 4); edits > 0; edits--) {
            int byte = random_between(0, 1) ? syntax[random_between(0, COUNT(syntax) - 1)]
                                            : random_between(1, UINT8_MAX);
            target[random_between(0, COUNT(target) - 2)] = (char)byte;
        }

        api_request request;
        api_problem problem;
        if (api_request_parse(&request, &problem, &context, target))
            continue;
        refused++;
        if (!*problem.detail || !api_text_is_printable(problem.detail, strlen(problem.detail)))
            ck_abort_msg("round %d: \"%s\"", round, problem.detail);
    }
    ck_assert_int_gt(refused, MUTATION_ROUNDS / 2);
}
END_TEST

Suite *request_suite(void)
{
    Suite *suite = suite_create("request");

    TCase *accepted = suite_add_api_case(suite, "accepted");
    tcase_add_test(accepted, absent_parameters_take_their_defaults);
    tcase_add_test(accepted, values_reach_their_fields);
    tcase_add_test(accepted, each_route_is_found);
    tcase_add_loop_test(accepted, a_phase_wraps_and_rounds, 0, COUNT(phases));
    tcase_add_test(accepted, rev_is_compared_with_the_current_one);

    TCase *refused = suite_add_api_case(suite, "refused");
    tcase_add_loop_test(refused, a_refusal_names_its_cause, 0, COUNT(refusals));
    tcase_add_test(refused, a_problem_is_rfc_9457_json);
    tcase_add_test(refused, any_refusal_is_printable);

    TCase *limits = suite_add_api_case(suite, "limits");
    tcase_add_test(limits, a_seed_has_at_most_64_bytes);
    tcase_add_test(limits, a_url_has_at_most_4096_bytes);
    tcase_add_test(limits, a_request_has_at_most_64_parameters);
    tcase_add_test(limits, an_image_has_at_most_max_pixels);
    tcase_add_test(limits, a_side_is_limited_whatever_max_pixels_is);
    return suite;
}
