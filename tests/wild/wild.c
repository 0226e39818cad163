#include "tests/wild/wild.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/species/catalog.h"
#include "core/species/document.h"
#include "core/species/load.h"
#include "core/species/mix.h"
#include "core/species/uses.h"
#include "tests/wild/inspect.h"

#define LEAST_STEP 1e-6

static const coppice_species *any_species(const coppice_catalog *catalog, struct random *random)
{
    return coppice_catalog_at(catalog, (size_t)random_below(random, (int)catalog->count));
}

/* Most often an end of the range, or the value next to one or to zero. */
static double any_number(double least, double most, struct random *random)
{
    switch (random_below(random, 8)) {
    case 0:
    case 1:
        return least;
    case 2:
    case 3:
        return most;
    case 4:
        return least < 0 && random_chance(random, 0.5f) ? LEAST_STEP : least + LEAST_STEP;
    default:
        return least + (most - least) * random_unit(random);
    }
}

static json_t *any_curve(struct random *random)
{
    json_t *curve = json_array();
    int count = 2 + random_below(random, CURVE_POINTS_MAX - 1);
    bool is_level = random_chance(random, 0.3f);
    double value = any_number(0, 1, random);
    for (int i = 0; i < count; i++)
        json_array_append_new(curve, json_real(is_level ? value : any_number(0, 1, random)));
    return curve;
}

static json_t *any_keyword(const char *const *keywords, struct random *random)
{
    int count = 0;
    while (keywords[count])
        count++;
    return json_string(keywords[random_below(random, count)]);
}

static json_t *any_ramp(int tones, struct random *random)
{
    char text[RAMP_TONES * sizeof "123456"] = "";
    for (int i = 0; i < tones; i++) {
        unsigned color = (unsigned)any_number(0, 0xffffff, random);
        snprintf(text + strlen(text), sizeof text - strlen(text), i ? " %06x" : "%06x", color);
    }
    return json_string(text);
}

/* NULL for a grammar, which the fuzzer varies. */
static json_t *any_value(const struct field *field, const struct pattern_set *patterns,
                         struct random *random)
{
    switch (field->type) {
    case FIELD_NUMBER:
        return json_real(
            any_number(field_decimal(field->least), field_decimal(field->most), random));
    case FIELD_KEYWORD:
        return any_keyword(field->keywords, random);
    case FIELD_CURVE:
        return any_curve(random);
    case FIELD_RAMP:
        return any_ramp(field->tones, random);
    case FIELD_PATTERN:
        return json_string(patterns->patterns[random_below(random, (int)patterns->count)].id);
    default:
        return NULL;
    }
}

static json_t *any_changes(const struct pattern_set *patterns, enum method method,
                           struct random *random)
{
    static const float SHARES[] = {0.02f, 0.1f, 0.4f, 1};
    float share = SHARES[random_below(random, COUNT_OF(SHARES))];
    bool is_tuning = random_chance(random, 0.5f);

    json_t *changes = json_object();
    for (const struct file_section *part = SECTIONS; part < SECTIONS + SECTION_COUNT; part++) {
        for (const struct field *field = part->fields; field->name; field++) {
            bool is_idle =
                is_tuning && (field->type != FIELD_NUMBER || !method_uses(method, field->name));
            if (is_idle || !random_chance(random, part->age == COPPICE_MATURE ? share : 0.01f))
                continue;
            char path[COPPICE_PATH_SIZE];
            snprintf(path, sizeof path, "%s%s", part->prefix, field->name);
            json_object_set_new(changes, path, any_value(field, patterns, random));
        }
    }
    return changes;
}

static bool try_to_load(struct wild *wild, const coppice_catalog *catalog, struct random *random)
{
    /* A second parent supplies what another method needs. */
    const coppice_species *parent = any_species(catalog, random);
    wild->file = json_object();
    if (random_chance(random, 0.3f))
        document_put_all(wild->file, any_species(catalog, random)->document);
    document_put_all(wild->file, parent->document);

    enum method method = (enum method)parent->forms[COPPICE_MATURE].growth.method;
    json_t *changes = any_changes(&catalog->patterns, method, random);
    document_put_all(wild->file, changes);
    json_decref(changes);

    coppice_error error;
    struct stock stock = {&catalog->patterns, &wild->arena};
    return species_load(&wild->species, wild->file, &stock, &error) == COPPICE_OK &&
           mix_read(&wild->species, catalog, &wild->arena, &error) == COPPICE_OK;
}

void wild_make(struct wild *out, const coppice_catalog *catalog, uint64_t number)
{
    struct random random = random_open(number, 0, 0);
    out->arena = (struct arena){0};
    while (!try_to_load(out, catalog, &random))
        wild_release(out);
    out->subject = wild_subject(&out->species, &random);
    out->pose = wild_pose(&random);
}

void wild_release(struct wild *wild)
{
    json_decref(wild->file);
    arena_release(&wild->arena);
}

const char *wild_inspect(const struct wild *wild)
{
    const char *fault = inspect_drawing(&wild->subject, wild->pose);
    return fault ? fault : inspect_clipping(&wild->subject);
}

/* Usually 0. */
static int now_and_then(struct random *random, int count)
{
    return random_chance(random, 0.35f) ? random_below(random, count) : 0;
}

coppice_subject wild_subject(const coppice_species *species, struct random *random)
{
    coppice_subject subject = {.species = species, .seed = random_bits(random)};
    float largeness = power(random_unit(random), 3);
    subject.size = round_int(mix(COPPICE_SIZE_MIN, COPPICE_SIZE_MAX, largeness));
    subject.season = (coppice_season)random_below(random, COPPICE_SEASON_COUNT);
    subject.age = (coppice_age)random_below(random, COPPICE_AGE_COUNT);
    subject.decay = now_and_then(random, COPPICE_DECAY_MAX + 1);
    subject.damage = (coppice_damage)now_and_then(random, COPPICE_DAMAGE_COUNT);
    subject.turn = now_and_then(random, COPPICE_SHARE_STEPS + 1);
    subject.snow = now_and_then(random, COPPICE_SHARE_STEPS + 1);
    subject.has_snow = subject.snow > 0;
    subject.overgrowth = (coppice_overgrowth)now_and_then(random, COPPICE_OVERGROWTH_COUNT);
    subject.bloom = (coppice_bloom)now_and_then(random, COPPICE_BLOOM_COUNT);

    coppice_style *style = &subject.style;
    style->view = (coppice_view)now_and_then(random, COPPICE_VIEW_COUNT);
    style->light = (coppice_light)now_and_then(random, COPPICE_LIGHT_COUNT);
    style->outline = (coppice_outline)now_and_then(random, COPPICE_OUTLINE_COUNT);
    style->shadow = (coppice_shadow)now_and_then(random, COPPICE_SHADOW_COUNT);
    style->part = (coppice_part)now_and_then(random, COPPICE_PART_COUNT);
    style->as_normals = now_and_then(random, 2);
    style->haze = now_and_then(random, COPPICE_SHARE_STEPS + 1);
    style->inks = now_and_then(random, 2) * (COPPICE_INKS_MIN + random_below(random, 8));
    return subject;
}

coppice_pose wild_pose(struct random *random)
{
    coppice_pose pose = {.wind = (coppice_wind)random_below(random, COPPICE_WIND_COUNT)};
    pose.phase = random_below(random, COPPICE_PHASE_STEPS);
    pose.from_right = random_chance(random, 0.5f);
    pose.sheds = random_chance(random, 0.5f);
    return pose;
}
