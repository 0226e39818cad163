#include "tests/grow/fixture.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/grow/weber_penn.h"
#include "core/species/record.h"

#define TEXT_BYTES 2048

/* Large enough that the cap on nodes never cuts a published example short. */
#define ROOMY_SIZE 256

struct form form;
struct plant plant;
static struct arena arena;

static void clear_bed(void)
{
    arena_release(&arena);
}

TCase *bed_case(Suite *suite)
{
    TCase *tests = suite_add_case(suite, "all");
    tcase_add_checked_fixture(tests, NULL, clear_bed);
    return tests;
}

coppice_status amend(coppice_error *error, const char *members)
{
    char text[TEXT_BYTES];
    ck_assert_int_lt(snprintf(text, sizeof text, "{%s}", members), sizeof text);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *object = json_loads(text, 0, NULL);
    ck_assert_msg(object, "not JSON: %s", text);

    static struct arena grammars;
    struct record growth = {&form.growth, GROWTH_FIELDS, &(struct stock){.arena = &grammars}};
    struct record rest = {&form, FORM_FIELDS, NULL};
    coppice_status status = COPPICE_OK;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        if (status == COPPICE_OK)
            status = record_set(record_knows(&growth, key) ? &growth : &rest, key, value, error);
    }
    json_decref(object);
    return status;
}

void sow(const char *format, ...)
{
    char members[TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(members, sizeof members, format, arguments);
    va_end(arguments);

    form = (struct form){.crown.profile = {4, {0.8f, 1, 0.8f, 0.3f}}};
    record_set_defaults(&(struct record){&form, FORM_FIELDS, NULL});
    record_set_defaults(&(struct record){&form.growth, GROWTH_FIELDS, NULL});
    form.trunk.lean = form.trunk.bend = form.crown.irregularity = 0;

    coppice_error error;
    ck_assert_msg(amend(&error, members) == COPPICE_OK, "%s", error.message);
    plant = (struct plant){.form = &form, .size = ROOMY_SIZE, .arena = &arena};
    resow(1);
}

void resow(uint64_t seed)
{
    clear_bed();
    plant.seed = seed;
    ck_assert(plant_sow(&plant));
}

int grow_stems(void)
{
    struct envelope envelope = envelope_of(&plant);
    int bole = weber_penn_branch(&plant, &envelope);
    ck_assert_int_ne(bole, NO_NODE);
    return bole;
}

int count_tips(void)
{
    int count = 0;
    for (int i = 0; i < plant.node_count; i++)
        count += plant.nodes[i].children == 0;
    return count;
}

int count_forks(void)
{
    int count = 0;
    for (int i = 0; i < plant.node_count; i++)
        count += plant.nodes[i].children > 1;
    return count;
}

int child_of(int node, int index)
{
    ck_assert_int_lt(index, plant.nodes[node].children);
    int child = node + 1;
    while (plant.nodes[child].parent != node || index-- > 0)
        child++;
    return child;
}

int end_of(int node)
{
    while (plant.nodes[node].children > 0)
        node = child_of(node, 0);
    return node;
}

vec3 segment_of(int node)
{
    return vec_sub(plant.nodes[node].at, plant.nodes[plant.nodes[node].parent].at);
}

float degrees_between(vec3 a, vec3 b)
{
    return acosf(clamp(vec_dot(vec_unit(a), vec_unit(b)), -1, 1)) * 180 / PI;
}

float distance_to_wood(vec3 point)
{
    float least = INFINITY;
    for (int i = 0; i < plant.node_count; i++)
        least = lesser(least, screen_distance(plant.nodes[i].at, point));
    return least;
}
