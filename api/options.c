#include "api/options.h"

#define STEADY_FRAMES 16
#define GUST_FRAMES   48

int api_options_frames(const api_options *options)
{
    if (options->frames != API_UNSET)
        return options->frames;
    return options->wind == COPPICE_WIND_GUST ? GUST_FRAMES : STEADY_FRAMES;
}

static coppice_style style_of(const api_options *options)
{
    return (coppice_style){
        .view = (coppice_view)options->view,
        .light = (coppice_light)options->light,
        .outline = (coppice_outline)options->outline,
        .shadow = (coppice_shadow)options->shadow,
        .part = (coppice_part)options->layer,
        .as_normals = options->map == API_MAP_NORMAL,
        .haze = options->haze,
        .sky = options->sky,
        .inks = options->inks == API_UNSET ? 0 : options->inks,
        .palette = options->palette.swatches.count > 0 ? &options->palette.swatches : NULL,
    };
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
        .style = style_of(options),
    };
}
