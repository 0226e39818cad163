/* Figure numbers are those of "The Algorithmic Beauty of Plants". */
#include "core/grow/l_system.h"
#include "tests/grow/fixture.h"

#define SYSTEM(grammar) "'l_system.cap': 32768, 'l_system.grammar': {" grammar "}"

static struct word word;

static void derive(int steps)
{
    ck_assert(rewrite_axiom(&word, &plant, steps));
}

static void draw(int steps)
{
    derive(steps);
    ck_assert(l_system_draw(&plant, 0, &word));
}

static void assert_spells(const char *expected)
{
    char text[128] = {0};
    ck_assert_int_lt(word.count, sizeof text);
    for (int i = 0; i < word.count; i++)
        text[i] = word.modules[i].signature.symbol;
    ck_assert_str_eq(text, expected);
}

static const struct {
    const char *grammar;
    int steps;
    const char *word;
} DERIVATIONS[] = {
    {"'axiom': 'b', 'rules': ['a -> ab', 'b -> a']", 5, "abaababa"},
    {"'axiom': 'AxB', 'rules': ['A ->']", 1, "xB"},
    {"'axiom': 'A(0)', 'rules': ['A(n) : n < 3 -> xA(n + 1)', 'A(n) : n >= 3 -> y']", 9, "xxxy"},
    {"'axiom': 'AA(1)', 'rules': ['A(n) -> B']", 1, "AB"},
    {"'axiom': 'baaaa', 'rules': ['b < a -> b', 'b -> a']", 3, "aaaba"},
    {"'axiom': 'bacbaa', 'rules': ['a -> x', 'b < a > c -> aa']", 1, "baacbxx"},
    {"'axiom': 'b[+a]a[-a]a', 'ignore': '+-', 'rules': ['b < a -> b']", 1, "b[+b]b[-a]a"},
    {"'axiom': 'a[+a]a[-a]b', 'ignore': '+-', 'rules': ['a > b -> b']", 2, "b[+a]b[-a]b"},
    {"'axiom': 'b+a', 'rules': ['b < a -> b']", 1, "b+a"},
};

START_TEST(rules_rewrite_all_modules_at_once)
{
    sow(SYSTEM("%s"), DERIVATIONS[_i].grammar);
    derive(DERIVATIONS[_i].steps);
    assert_spells(DERIVATIONS[_i].word);
}
END_TEST

START_TEST(a_rule_sees_the_parameters_of_its_contexts)
{
    sow(SYSTEM("'axiom': 'A(4) B(5) C(6, 7)',"
               "'rules': ['A(w) < B(x) > C(y, z) : w + x == 9 -> E(w * x, z - y)']"));
    derive(1);
    assert_spells("AEC");
    ck_assert_float_eq(word.modules[1].values[0], 20);
    ck_assert_float_eq(word.modules[1].values[1], 1);
}
END_TEST

START_TEST(rules_are_picked_by_weight)
{
    sow(SYSTEM("'axiom': 'A', 'rules': ['A -> x : 1', 'A -> y : 3', 'A -> z : 4']"));
    int picks[3] = {0};
    for (plant.seed = 0; plant.seed < 2000; resow(plant.seed + 1)) {
        derive(1);
        picks[word.modules[0].signature.symbol - 'x']++;
    }
    ck_assert_float_eq_tol(picks[0], 250, 50);
    ck_assert_float_eq_tol(picks[1], 750, 70);
}
END_TEST

START_TEST(a_module_that_stays_has_a_new_chance_at_each_step)
{
    sow(SYSTEM("'axiom': 'AAAAAAAA', 'rules': ['A : random(0, 1) < 0.3 -> B']"));
    derive(40);
    assert_spells("BBBBBBBB");
}
END_TEST

START_TEST(growth_stops_at_the_last_word_within_the_cap)
{
    sow("'l_system': {'cap': 100, 'grammar': {'axiom': 'F', 'rules': ['F -> FF']}}");
    derive(40);
    ck_assert_int_eq(word.count, 64);
}
END_TEST

/* Figure 1.24. The counts follow from the rules: 5^5, 5^5, 8^4, 2(3^7 - 2^7) twice, 3(4^5 - 2^5)/2.
 */
static const struct {
    const char *grammar;
    int steps;
    float angle;
    int segments;
} FLAT_PLANTS[] = {
    {"'axiom': 'F', 'rules': ['F -> F[+F]F[-F]F']", 5, 25.7f, 3125},
    {"'axiom': 'F', 'rules': ['F -> F[+F]F[-F][F]']", 5, 20, 3125},
    {"'axiom': 'F', 'rules': ['F -> FF-[-F+F+F]+[+F-F-F]']", 4, 22.5f, 4096},
    {"'axiom': 'X', 'rules': ['X -> F[+X]F[-X]+X', 'F -> FF']", 7, 20, 4118},
    {"'axiom': 'X', 'rules': ['X -> F[+X][-X]FX', 'F -> FF']", 7, 25.7f, 4118},
    {"'axiom': 'X', 'rules': ['X -> F-[[X]+X]+F[+FX]-X', 'F -> FF']", 5, 22.5f, 1488},
};

START_TEST(the_flat_plants_are_unit_steps_at_multiples_of_their_angle)
{
    float angle = FLAT_PLANTS[_i].angle;
    sow(SYSTEM("%s") ", 'l_system.angle': %g", FLAT_PLANTS[_i].grammar, angle);
    draw(FLAT_PLANTS[_i].steps);
    ck_assert_int_eq(plant.node_count - 1, FLAT_PLANTS[_i].segments);

    float worst_length = 0;
    float worst_turn = 0;
    for (int i = 2; i < plant.node_count; i++) {
        float turn = degrees_between(segment_of(i), segment_of(plant.nodes[i].parent));
        worst_turn = greater(worst_turn, fabsf(remainderf(turn, angle)));
        worst_length = greater(worst_length, fabsf(vec_length(vec_flat(segment_of(i))) - 1));
    }
    ck_assert_float_lt(worst_turn, 0.1f);
    ck_assert_float_lt(worst_length, CLOSE);
}
END_TEST

static void assert_shoot(int node, float length_ratio, float degrees)
{
    vec3 shoot = segment_of(node);
    vec3 parent = segment_of(plant.nodes[node].parent);
    ck_assert_float_eq_tol(vec_length(shoot) / vec_length(parent), length_ratio, 0.01f);
    ck_assert_float_eq_tol(degrees_between(shoot, parent), degrees, 0.2f);
}

/* Every fork has two shoots with these lengths and angles. */
static void assert_forks(int generations, const float ratios[2], const float angles[2])
{
    draw(generations);
    ck_assert_int_eq(plant.node_count, 1 << generations);
    for (int i = 1; i < plant.node_count; i++) {
        for (int k = 0; k < plant.nodes[i].children; k++)
            assert_shoot(child_of(i, k), ratios[k], angles[k]);
    }
}

START_TEST(hondas_tree_of_figure_2_6_keeps_its_leaders)
{
    sow(SYSTEM("'constants': {'r1': 0.9, 'r2': 0.6, 'a0': 45, 'a2': 45, 'd': 137.5, 'wr': 0.707},"
               "'axiom': 'A(1, 10)', 'rules': ["
               "'A(l,w) -> !(w) F(l) [&(a0) B(l*r2, w*wr)] /(d) A(l*r1, w*wr)',"
               "'B(l,w) -> !(w) F(l) [-(a2) $ C(l*r2, w*wr)] C(l*r1, w*wr)',"
               "'C(l,w) -> !(w) F(l) [+(a2) $ B(l*r2, w*wr)] B(l*r1, w*wr)']"));
    assert_forks(10, (float[]){0.6f, 0.9f}, (float[]){45, 0});

    vec3 first = segment_of(child_of(1, 0));
    vec3 second = segment_of(child_of(child_of(1, 1), 0));
    first.y = second.y = 0;
    ck_assert_float_eq_tol(degrees_between(first, second), 137.5f, 0.1f);
}
END_TEST

/* Table 2.2: r1, r2, a1 and a2. */
static const float SYMPODIAL[][4] = {
    {0.9f, 0.7f, 5, 65}, {0.9f, 0.7f, 10, 60}, {0.9f, 0.8f, 20, 50}, {0.9f, 0.8f, 35, 35}};

START_TEST(aono_and_kuniis_tree_of_figure_2_7_always_forks)
{
    const float *set = SYMPODIAL[_i];
    sow(SYSTEM("'constants': {'r1': %g, 'r2': %g, 'a1': %g, 'a2': %g, 'wr': 0.707},"
               "'axiom': 'A(1, 10)', 'rules': ["
               "'A(l,w) -> !(w) F(l) [&(a1) B(l*r1, w*wr)] /(180) [&(a2) B(l*r2, w*wr)]',"
               "'B(l,w) -> !(w) F(l) [+(a1) $ B(l*r1, w*wr)] [-(a2) $ B(l*r2, w*wr)]']"),
        set[0], set[1], set[2], set[3]);
    assert_forks(10, set, set + 2);
}
END_TEST

START_TEST(the_ternary_tree_of_figure_2_8_lengthens_its_old_wood)
{
    sow(SYSTEM("'constants': {'d1': 94.74, 'd2': 132.63, 'a': 18.95, 'lr': 1.109, 'vr': 1.732},"
               "'axiom': '!(1) F(200) /(45) A', 'rules': ["
               "'A -> !(vr) F(50) [&(a) F(50) A] /(d1) [&(a) F(50) A] /(d2) [&(a) F(50) A]',"
               "'F(l) -> F(l*lr)', '!(w) -> !(w*vr)']"));
    draw(6);
    ck_assert_int_eq(count_tips(), 729);
    ck_assert_float_eq_tol(plant.nodes[1].at.y, 200 * powf(1.109f, 6), 0.01f);
    for (int k = 0; k < 3; k++)
        assert_shoot(child_of(2, k), 1, 18.95f);
}
END_TEST

START_TEST(tropism_turns_by_its_ease_times_the_cross_product)
{
    sow(SYSTEM("'axiom': '+(30) F F', 'rules': []") ", 'l_system.tropism.ease': 0.22");
    draw(0);
    ck_assert_float_eq_tol(degrees_between(segment_of(2), VEC_UP), 30 + 0.11f * 180 / PI, 0.01f);
}
END_TEST

static const struct {
    const char *axiom;
    vec3 end;
} WALKS[] = {
    {"+F", {-1, 0, 0}},    {"-F(2)", {2, 0, 0}}, {"&F", {0, 0, -1}},
    {"^F", {0, 0, 1}},     {"/+F", {0, 0, 1}},   {"\\\\+F", {0, 0, -1}},
    {"f(3)|F", {0, 2, 0}}, {"[+f]F", {0, 1, 0}}, {"^/(33)$+F", {1, 0, 0}},
};

START_TEST(the_turtle_obeys_each_symbol)
{
    sow(SYSTEM("'axiom': '%s', 'rules': []") ", 'l_system.angle': 90", WALKS[_i].axiom);
    draw(0);
    ck_assert_int_eq(plant.node_count, 2);
    ck_assert_float_lt(vec_length(vec_sub(plant.nodes[1].at, WALKS[_i].end)), CLOSE);
}
END_TEST

Suite *l_system_suite(void)
{
    Suite *suite = suite_create("l-system");
    TCase *tests = bed_case(suite);
    tcase_add_loop_test(tests, rules_rewrite_all_modules_at_once, 0, COUNT_OF(DERIVATIONS));
    tcase_add_test(tests, a_rule_sees_the_parameters_of_its_contexts);
    tcase_add_test(tests, rules_are_picked_by_weight);
    tcase_add_test(tests, a_module_that_stays_has_a_new_chance_at_each_step);
    tcase_add_test(tests, growth_stops_at_the_last_word_within_the_cap);
    tcase_add_loop_test(tests, the_flat_plants_are_unit_steps_at_multiples_of_their_angle, 0,
                        COUNT_OF(FLAT_PLANTS));
    tcase_add_test(tests, hondas_tree_of_figure_2_6_keeps_its_leaders);
    tcase_add_loop_test(tests, aono_and_kuniis_tree_of_figure_2_7_always_forks, 0,
                        COUNT_OF(SYMPODIAL));
    tcase_add_test(tests, the_ternary_tree_of_figure_2_8_lengthens_its_old_wood);
    tcase_add_test(tests, tropism_turns_by_its_ease_times_the_cross_product);
    tcase_add_loop_test(tests, the_turtle_obeys_each_symbol, 0, COUNT_OF(WALKS));
    return suite;
}
