#include "core/species/mix.h"

#include "core/base/error.h"

/* Short flowers are drawn taller than life, or the grass would hide them. */
#define HEIGHT_LEAST 0.65f

/* Among so many, a flower has fewer and smaller heads than when it stands alone. */
static struct soft crowded(struct soft soft)
{
    soft.stalks.count = lesser(soft.stalks.count * 0.6f, 3);
    soft.flower.radius *= soft.spike.count > 1 ? 1 : 0.72f;
    soft.flower.sepals = 0;
    return soft;
}

coppice_status mix_read(coppice_species *species, const coppice_catalog *catalog,
                        struct arena *arena, coppice_error *error)
{
    if (species->forms[COPPICE_MATURE].growth.method != METHOD_MEADOW)
        return COPPICE_OK;
    json_t *weights = json_object_get(species->document, "mix");
    if (json_object_size(weights) == 0 || json_object_size(weights) > MIX_MEMBERS_MAX)
        return error_invalid(error, "mix: must give the weights of 1 to %d flowers",
                             MIX_MEMBERS_MAX);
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
        float weight = (float)json_number_value(value);
        if (!form || form->growth.method != METHOD_FLOWER || weight <= 0 || weight > 100)
            return error_invalid(error, "mix: %s must be a flower, weighing over 0 and up to 100",
                                 id);
        float height = lesser(flower->info.height_m / species->info.height_m, 1);
        sown->members[sown->count++] = (struct member){
            crowded(form->soft), weight, mix(HEIGHT_LEAST, 1, height), form->crown.width};
        total += weight;
    }
    for (int i = 0; i < sown->count; i++)
        sown->members[i].share /= total;
    for (int age = 0; age < COPPICE_AGE_COUNT; age++)
        species->forms[age].mix = sown;
    return COPPICE_OK;
}
