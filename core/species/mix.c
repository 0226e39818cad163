#include "core/species/mix.h"

#include "core/base/error.h"

/* Short flowers are drawn taller than life, or the grass would hide them. */
#define HEIGHT_LEAST 0.65f

/* Among so many, a flower has fewer and smaller heads than when it stands alone. */
#define CROWDED_STALKS     0.6f
#define CROWDED_STALKS_MAX 3
#define CROWDED_RADIUS     0.72f /* of a single head; those of a spike are small already */

static const struct field WEIGHT = {.least = 0, .most = MIX_WEIGHT_MAX};

static struct soft crowded(struct soft soft)
{
    soft.stalks.count = lesser(soft.stalks.count * CROWDED_STALKS, CROWDED_STALKS_MAX);
    soft.flower.radius *= soft.spike.count > 1 ? 1 : CROWDED_RADIUS;
    soft.flower.sepals = 0;
    return soft;
}

static coppice_status refuse_count(coppice_error *error)
{
    return error_invalid(error, "mix: must give 1 to %d flowers a weight above 0", MIX_MEMBERS_MAX);
}

static bool is_ever_a_meadow(const coppice_species *species)
{
    for (int age = 0; age < COPPICE_AGE_COUNT; age++) {
        if (species->forms[age].growth.method == METHOD_MEADOW)
            return true;
    }
    return false;
}

coppice_status mix_read(coppice_species *species, const coppice_catalog *catalog,
                        struct arena *arena, coppice_error *error)
{
    if (!is_ever_a_meadow(species))
        return COPPICE_OK;
    json_t *weights = json_object_get(species->document, "mix");
    struct mix *sown = arena_take_zeroed(arena, 1, sizeof *sown);
    if (!sown)
        return error_no_memory(error);

    float total = 0;
    const char *id;
    json_t *value;
    json_object_foreach(weights, id, value)
    {
        const coppice_species *flower = coppice_catalog_find(catalog, id);
        const struct form *form = flower ? &flower->forms[COPPICE_MATURE] : NULL;
        float weight;
        if (!form || form->growth.method != METHOD_FLOWER)
            return error_invalid(error, "mix.%s: must be a species whose method is flower", id);
        if (!json_is_number(value) ||
            !field_take_number(&weight, &WEIGHT, json_number_value(value)))
            return error_invalid(error, "mix.%s: must be a number from 0 to %d", id,
                                 MIX_WEIGHT_MAX);
        if (weight == 0)
            continue;
        if (sown->count == MIX_MEMBERS_MAX)
            return refuse_count(error);
        float height = lesser(flower->info.height_m / species->info.height_m, 1);
        sown->members[sown->count++] = (struct member){
            crowded(form->soft), weight, mix(HEIGHT_LEAST, 1, height), form->crown.width};
        total += weight;
    }
    if (sown->count == 0)
        return refuse_count(error);
    for (int i = 0; i < sown->count; i++)
        sown->members[i].share /= total;
    for (int age = 0; age < COPPICE_AGE_COUNT; age++)
        species->forms[age].mix = sown;
    return COPPICE_OK;
}
