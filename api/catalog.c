#include "api/catalog.h"

#include "api/json.h"

static json_t *species_json(const coppice_species_info *info)
{
    return json_pack("{s:s, s:s, s:s, s:s, s:s, s:f}", "id", info->id, "name", info->name, "latin",
                     info->latin, "group", info->group, "habit", info->habit, "height_m",
                     (double)info->height_m);
}

char *api_catalog_json(const api_context *context)
{
    const coppice_catalog *catalog = context->catalog;
    json_t *list = json_array();
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++)
        build_append(&list, species_json(coppice_species_describe(coppice_catalog_at(catalog, i))));
    return api_json_finish(json_pack("{s:s, s:o}", "rev", context->rev, "species", list));
}
