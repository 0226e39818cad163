#include "api/catalog.h"

#include <float.h>
#include <jansson.h>

static json_t *species_json(const coppice_species_info *info)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:s, s:f}", "id", info->id, "name", info->name, "latin",
                     info->latin, "group", info->group, "habit", info->habit, "height_m",
                     (double)info->height_m);
}

static json_t *list_json(const coppice_catalog *catalog)
{
    json_t *list = json_array();
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++) {
        json_t *species = species_json(coppice_species_describe(coppice_catalog_at(catalog, i)));
        if (json_array_append_new(list, species) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

char *api_catalog_json(const api_context *context)
{
    json_t *json =
        json_pack("{s:s, s:o}", "rev", context->rev, "species", list_json(context->catalog));
    char *body = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(FLT_DIG));
    json_decref(json);
    return body;
}
