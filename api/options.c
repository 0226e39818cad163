#include "api/options.h"

#include "api/swatches.h"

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

static void normalise_style(api_options *options, api_route route)
{
    if (options->map != API_MAP_COLOR) {
        options->haze = 0;
        options->inks = API_UNSET;
        options->palette = (api_named_palette){0};
    }
    if (options->haze == 0 && route != API_ROUTE_SCENE)
        options->sky = api_color_unpack(API_SKY_DEFAULT);
    if (options->light == COPPICE_LIGHT_TOP && options->shadow == COPPICE_SHADOW_CAST)
        options->shadow = COPPICE_SHADOW_UNDER;
    if (options->trim)
        options->canvas = (api_size){0};
    if (options->layer == COPPICE_PART_WOOD || options->layer == COPPICE_PART_SHADOW)
        options->leaves = 0;
}

void api_options_normalise(api_options *options, api_route route, api_format format)
{
    normalise_style(options, route);

    /* A sheet's seasons are in its lists. */
    if (options->turn == COPPICE_SHARE_STEPS && route != API_ROUTE_SHEET) {
        options->season = (options->season + 1) % COPPICE_SEASON_COUNT;
        options->turn = 0;
    }

    int frames = api_options_frames(options);
    options->frames = API_UNSET;
    if (frames != api_options_frames(options))
        options->frames = frames;
    if (route == API_ROUTE_STRIP && options->columns >= frames)
        options->columns = API_UNSET;

    bool loops = api_route_loops(route, format);
    bool has_no_phase = !loops && options->phase == COPPICE_PHASE_REST;
    if (!has_no_phase && options->wind != COPPICE_WIND_STILL)
        return;
    options->wind_from = 0;
    options->leaves = 0;
    if (!loops) {
        options->phase = COPPICE_PHASE_REST;
        options->wind = API_WIND_DEFAULT;
    }
}
