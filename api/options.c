#include "api/options.h"

coppice_subject api_options_subject(const api_options *options, const coppice_species *species)
{
    return (coppice_subject){
        .species = species,
        .size = options->size,
        .season = (coppice_season)options->season,
        .turn = options->turn,
        .has_snow = options->snow != API_UNSET,
        .snow = options->snow == API_UNSET ? 0 : options->snow,
        .age = (coppice_age)options->age,
        .decay = options->decay,
        .damage = (coppice_damage)options->damage,
        .overgrowth = (coppice_overgrowth)options->overgrowth,
        .bloom = (coppice_bloom)options->bloom,
    };
}
