#include "api/options.h"

#define STEADY_FRAMES 16
#define GUST_FRAMES   48

int api_options_frames(const api_options *options)
{
    if (options->frames != API_UNSET)
        return options->frames;
    return options->wind == COPPICE_WIND_GUST ? GUST_FRAMES : STEADY_FRAMES;
}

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
