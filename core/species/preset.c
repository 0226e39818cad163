#include "core/species/preset.h"

#include "core/base/error.h"
#include "core/species/field_rows.h"
#include "core/species/record.h"

static const char *const BANDS[COPPICE_BAND_COUNT] = {
    [COPPICE_BAND_FAR] = "far",
    [COPPICE_BAND_MID] = "mid",
    [COPPICE_BAND_NEAR] = "near",
};

static const char *const FLOORS[] = {
    [FLOOR_GROUND] = "ground",
    [FLOOR_WATER] = "water",
    [FLOOR_TURF] = "turf",
    NULL,
};
static const char *const ANSWERS[] = {"no", "yes", NULL};

#define RECORD coppice_preset
static const struct field PRESET_FIELDS[] = {
    REQUIRED(id, FIELD_TEXT, "Its name in a URL"),
    RAMP(ground.spring, 1, true, "The colour of the ground"),
    RAMP(ground.summer, 1, true, "The same"),
    RAMP(ground.autumn, 1, true, "The same"),
    RAMP(ground.winter, 1, true, "The same, under any snow"),
    RAMP(water, 1, false, "The colour of water"),
    NUMBER(snow, 0, 1, 1, "The snow that lies in winter"),
    {0},
};
#undef RECORD

#define RECORD struct band
static const struct field BAND_FIELDS[] = {
    KEYWORD(floor, FLOORS, "What its plants stand on"),
    NUMBER(horizon, 0, 0.6, 0.2, "The level of the floor's far edge"),
    NUMBER(relief, 0, 0.3, 0.02, "How far hills rise above that"),
    NUMBER(height, 0.02, 0.8, 0.5, "The height of its tallest species"),
    NUMBER(haze, 0, 1, 0, "How far its colours fade toward the sky"),
    {0},
};
#undef RECORD

#define RECORD struct stratum
static const struct field STRATUM_FIELDS[] = {
    NUMBER(back, 0, 0.6, 0, "The level of the farthest plants"),
    NUMBER(front, 0, 0.6, 0, "The level of the nearest"),
    NUMBER(spacing, 0.1, 30, 1, "From one plant to the next, in their heights"),
    NUMBER(height, 0, 0.8, 0, "The height of its tallest species, if not in scale with the band"),
    KEYWORD(yields, ANSWERS, "Whether a request's species take its place"),
    {0},
};
#undef RECORD

/* Sets every member of `object` but one, which its caller reads. */
static coppice_status read_fields(const struct record *record, json_t *object, const char *except,
                                  coppice_error *error)
{
    record_set_defaults(record);
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        coppice_status status =
            strcmp(key, except) == 0 ? COPPICE_OK : record_set(record, key, value, error);
        if (status != COPPICE_OK)
            return status;
    }
    return record_check(record, error);
}

static coppice_status read_stratum(struct stratum *out, json_t *object,
                                   const coppice_catalog *catalog, coppice_error *error)
{
    json_t *weights = json_object_get(object, "species");
    if (json_object_size(weights) == 0 || json_object_size(weights) > COPPICE_SOWN_MAX)
        return error_invalid(error, "species: must give 1 to %d weights", COPPICE_SOWN_MAX);

    const char *id;
    json_t *value;
    json_object_foreach(weights, id, value)
    {
        const coppice_species *species = coppice_catalog_find(catalog, id);
        json_int_t weight = json_integer_value(value);
        if (!species || weight < 1 || weight > COPPICE_WEIGHT_MAX)
            return error_invalid(error, "species: %s must be a species, weighing 1 to %d", id,
                                 COPPICE_WEIGHT_MAX);
        out->sowing.species[out->sowing.count] = species;
        out->sowing.weights[out->sowing.count++] = (int)weight;
    }
    return read_fields(&(struct record){out, STRATUM_FIELDS, NULL}, object, "species", error);
}

static coppice_status read_band(struct band *out, json_t *object, const coppice_catalog *catalog,
                                coppice_error *error)
{
    const json_t *strata = json_object_get(object, "strata");
    if (!json_is_array(strata) || json_array_size(strata) > STRATA_MAX)
        return error_invalid(error, "strata: must list at most %d", STRATA_MAX);

    coppice_status status =
        read_fields(&(struct record){out, BAND_FIELDS, NULL}, object, "strata", error);
    out->count = (int)json_array_size(strata);
    for (int i = 0; i < out->count && status == COPPICE_OK; i++)
        status = read_stratum(&out->strata[i], json_array_get(strata, (size_t)i), catalog, error);
    return status;
}

coppice_status preset_read(coppice_preset *out, json_t *file, const coppice_catalog *catalog,
                           coppice_error *error)
{
    *out = (coppice_preset){0};
    coppice_status status =
        read_fields(&(struct record){out, PRESET_FIELDS, NULL}, file, "bands", error);
    for (int i = 0; i < COPPICE_BAND_COUNT && status == COPPICE_OK; i++) {
        json_t *band = json_object_get(json_object_get(file, "bands"), BANDS[i]);
        status = error_within(error, BANDS[i], read_band(&out->bands[i], band, catalog, error));
    }
    return status;
}

const char *coppice_preset_id(const coppice_preset *preset)
{
    return preset->id;
}
