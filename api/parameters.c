#include "api/parameters.h"

#include "api/kinds.h"
#include "api/lists.h"
#include "api/spelling.h"
#include "core/base/maths.h"
#include "core/coppice.h"

#include <string.h>

#define CANVAS_SIDE_MAX 2048

#define FIELD(member)  .name = #member, .offset = offsetof(api_options, member)
#define KEYWORDS(list) .kind = &api_kind_keyword, .keywords = (list), .max = COUNT_OF(list) - 1

enum {
    ON_SPRITE = 1U << API_ROUTE_SPRITE,
    ON_STRIP = 1U << API_ROUTE_STRIP,
    ON_SHEET = 1U << API_ROUTE_SHEET,
    ON_SCENE = 1U << API_ROUTE_SCENE,
    ON_CATALOG = 1U << API_ROUTE_CATALOG | 1U << API_ROUTE_SPECIES,
    ON_FRAMES = ON_SPRITE | ON_STRIP | ON_SHEET,
    ON_IMAGES = ON_FRAMES | 1U << API_ROUTE_RIG,
};

static const api_keyword seasons[COPPICE_SEASON_COUNT] = {
    [COPPICE_SPRING] = {.word = "spring"},
    [COPPICE_SUMMER] = {.word = "summer"},
    [COPPICE_AUTUMN] = {.word = "autumn", .synonym = "fall"},
    [COPPICE_WINTER] = {.word = "winter"},
};

static const api_keyword ages[COPPICE_AGE_COUNT] = {
    [COPPICE_MATURE] = {.word = "mature"},
    [COPPICE_SAPLING] = {.word = "sapling"},
    [COPPICE_YOUNG] = {.word = "young"},
    [COPPICE_OLD] = {.word = "old"},
};

static const api_keyword damages[COPPICE_DAMAGE_COUNT] = {
    [COPPICE_UNDAMAGED] = {.word = "none"},      [COPPICE_STORM] = {.word = "storm"},
    [COPPICE_LIGHTNING] = {.word = "lightning"}, [COPPICE_WINDTHROW] = {.word = "windthrow"},
    [COPPICE_STUMP] = {.word = "stump"},         [COPPICE_FELLED] = {.word = "felled"},
};

static const api_keyword overgrowths[COPPICE_OVERGROWTH_COUNT] = {
    [COPPICE_NOT_OVERGROWN] = {.word = "none"},
    [COPPICE_IVY] = {.word = "ivy"},
    [COPPICE_VINES] = {.word = "vines"},
    [COPPICE_MOSS] = {.word = "moss"},
};

static const api_keyword blooms[COPPICE_BLOOM_COUNT] = {
    [COPPICE_BLOOM_USUAL] = {.word = "usual"},
    [COPPICE_BLOOM_RED] = {.word = "red", .synonym = "crimson"},
    [COPPICE_BLOOM_ORANGE] = {.word = "orange", .synonym = "bronze"},
    [COPPICE_BLOOM_YELLOW] = {.word = "yellow", .synonym = "gold"},
    [COPPICE_BLOOM_WHITE] = {.word = "white"},
    [COPPICE_BLOOM_PINK] = {.word = "pink"},
    [COPPICE_BLOOM_PURPLE] = {.word = "purple", .synonym = "violet"},
    [COPPICE_BLOOM_BLUE] = {.word = "blue"},
};

static const api_keyword winds[COPPICE_WIND_COUNT] = {
    [COPPICE_WIND_STILL] = {.word = "still"},
    [COPPICE_WIND_BREEZE] = {.word = "breeze"},
    [COPPICE_WIND_STRONG] = {.word = "strong"},
    [COPPICE_WIND_GUST] = {.word = "gust"},
};

static const api_keyword sides[] = {{.word = "left"}, {.word = "right"}};

static const api_keyword views[COPPICE_VIEW_COUNT] = {
    [COPPICE_VIEW_THREE_QUARTER] = {.word = "three-quarter"},
    [COPPICE_VIEW_SIDE] = {.word = "side"},
    [COPPICE_VIEW_ISOMETRIC] = {.word = "isometric"},
};

static const api_keyword lights[COPPICE_LIGHT_COUNT] = {
    [COPPICE_LIGHT_LEFT] = {.word = "left"},
    [COPPICE_LIGHT_TOP] = {.word = "top"},
    [COPPICE_LIGHT_RIGHT] = {.word = "right"},
};

static const api_keyword outlines[COPPICE_OUTLINE_COUNT] = {
    [COPPICE_OUTLINE_SELECTIVE] = {.word = "selective"},
    [COPPICE_OUTLINE_DARK] = {.word = "dark"},
    [COPPICE_OUTLINE_NONE] = {.word = "none"},
};

static const api_keyword shadows[COPPICE_SHADOW_COUNT] = {
    [COPPICE_SHADOW_NONE] = {.word = "none"},
    [COPPICE_SHADOW_UNDER] = {.word = "under"},
    [COPPICE_SHADOW_CAST] = {.word = "cast"},
};

static const api_keyword layers[COPPICE_PART_COUNT] = {
    [COPPICE_PART_ALL] = {.word = "all"},
    [COPPICE_PART_WOOD] = {.word = "wood"},
    [COPPICE_PART_FOLIAGE] = {.word = "foliage"},
    [COPPICE_PART_SHADOW] = {.word = "shadow"},
};

static const api_keyword bands[API_BAND_ALL + 1] = {
    [COPPICE_BAND_FAR] = {.word = "far"},
    [COPPICE_BAND_MID] = {.word = "mid"},
    [COPPICE_BAND_NEAR] = {.word = "near"},
    [API_BAND_ALL] = {.word = "all"},
};

static const api_keyword maps[API_MAP_COUNT] = {
    [API_MAP_COLOR] = {.word = "color", .synonym = "colour"},
    [API_MAP_NORMAL] = {.word = "normal"},
    [API_MAP_INDEX] = {.word = "index"},
};

const api_parameter api_parameters[] = {
    {
        FIELD(species),
        .summary = "The plants of a sheet, unless it is named for one.",
        .routes = ON_SHEET,
        .is_listed = true,
        .kind = &api_kind_name,
        .default_text = "",
    },
    {
        .name = "species",
        .offset = offsetof(api_options, sowing),
        .summary = "The chief plants of a scene. Without it, the preset's.",
        .routes = ON_SCENE,
        .kind = &api_kind_sowing,
    },
    {
        FIELD(seed),
        .summary = "Picks the individual plant. Letter case counts.",
        .routes = ON_IMAGES | ON_SCENE,
        .is_listed = true,
        .kind = &api_kind_text,
        .default_text = "0",
    },
    {
        FIELD(size),
        .summary = "The mature, living plant's height above its anchor, in pixels.",
        .routes = ON_IMAGES,
        .is_listed = true,
        .kind = &api_kind_whole,
        .min = COPPICE_SIZE_MIN,
        .max = COPPICE_SIZE_MAX,
        .default_number = 64,
    },
    {
        FIELD(season),
        .summary = "The time of year.",
        .routes = ON_IMAGES | ON_SCENE,
        .is_listed = true,
        KEYWORDS(seasons),
        .default_number = COPPICE_SUMMER,
    },
    {
        FIELD(turn),
        .summary = "Progress toward the next season, clump by clump.",
        .routes = ON_IMAGES | ON_SCENE,
        .kind = &api_kind_share,
        .max = COPPICE_SHARE_STEPS,
    },
    {
        FIELD(snow),
        .summary = "How much snow lies on the plant. Without it, the season decides.",
        .routes = ON_IMAGES | ON_SCENE,
        .kind = &api_kind_share,
        .max = COPPICE_SHARE_STEPS,
        .default_number = API_UNSET,
    },
    {
        FIELD(age),
        .summary = "The stage of life. Each has its own form and height.",
        .routes = ON_IMAGES,
        .is_listed = true,
        KEYWORDS(ages),
    },
    {
        FIELD(decay),
        .summary = "From living, through dead leaves and bare wood, to a broken snag.",
        .routes = ON_IMAGES | ON_SCENE,
        .is_listed = true,
        .kind = &api_kind_whole,
        .max = COPPICE_DECAY_MAX,
    },
    {
        FIELD(damage),
        .summary = "What has broken the plant, or brought it down.",
        .routes = ON_IMAGES,
        .is_listed = true,
        KEYWORDS(damages),
    },
    {
        FIELD(overgrowth),
        .summary = "What grows on a tree.",
        .routes = ON_IMAGES | ON_SCENE,
        KEYWORDS(overgrowths),
    },
    {
        FIELD(bloom),
        .summary = "A flower's colour. A species that never has it keeps its usual one.",
        .routes = ON_IMAGES,
        KEYWORDS(blooms),
    },
    {
        FIELD(wind),
        .summary = "How hard the wind blows.",
        .routes = ON_FRAMES | ON_SCENE,
        KEYWORDS(winds),
        .default_number = API_WIND_DEFAULT,
    },
    {
        FIELD(wind_from),
        .summary = "The side from which the wind blows.",
        .routes = ON_FRAMES | ON_SCENE,
        KEYWORDS(sides),
    },
    {
        FIELD(leaves),
        .summary = "1 lets the wind shake leaves or petals loose.",
        .routes = ON_FRAMES | ON_SCENE,
        .kind = &api_kind_whole,
        .max = 1,
    },
    {
        FIELD(phase),
        .is_of_stills = true,
        .summary = "A sprite's place in the wind loop. Without it, the plant is at rest.",
        .routes = ON_SPRITE | ON_SHEET | ON_SCENE,
        .kind = &api_kind_cycle,
        .max = COPPICE_PHASE_STEPS - 1,
        .default_number = COPPICE_PHASE_REST,
    },
    {
        FIELD(view),
        .summary = "The game's camera: for a top-down game, a platformer or a 2:1 grid.",
        .routes = ON_IMAGES,
        KEYWORDS(views),
    },
    {
        FIELD(light),
        .summary = "Where the sun is. It relights the plant, and does not mirror it.",
        .routes = ON_IMAGES | ON_SCENE,
        KEYWORDS(lights),
    },
    {
        FIELD(outline),
        .summary = "How the plant's edge is drawn.",
        .routes = ON_IMAGES | ON_SCENE,
        KEYWORDS(outlines),
    },
    {
        FIELD(shadow),
        .summary = "The shadow on the ground.",
        .routes = ON_FRAMES,
        KEYWORDS(shadows),
    },
    {
        FIELD(layer),
        .summary = "Draws one part alone, in the frame of the whole.",
        .routes = ON_FRAMES,
        KEYWORDS(layers),
    },
    {
        FIELD(map),
        .summary = "What pixels hold: colours, normals with green up, or ink numbers as greys.",
        .routes = ON_IMAGES,
        KEYWORDS(maps),
    },
    {
        FIELD(haze),
        .summary = "Fades colours toward the sky, for far layers.",
        .routes = ON_IMAGES,
        .kind = &api_kind_share,
        .max = COPPICE_SHARE_STEPS,
    },
    {
        FIELD(sky),
        .summary = "The colour of the haze.",
        .routes = ON_IMAGES | ON_SCENE,
        .kind = &api_kind_color,
        .default_number = API_SKY_DEFAULT,
    },
    {
        FIELD(inks),
        .summary = "The most colours that a plant may use.",
        .routes = ON_IMAGES,
        .kind = &api_kind_whole,
        .min = COPPICE_INKS_MIN,
        .max = COPPICE_INKS_MAX,
        .default_number = API_UNSET,
    },
    {
        FIELD(palette),
        .summary = "The only colours that may appear.",
        .routes = ON_IMAGES | ON_SCENE,
        .kind = &api_kind_palette,
    },
    {
        FIELD(canvas),
        .summary = "A fixed frame, before scaling. Without it, the frame fits the species.",
        .routes = ON_FRAMES,
        .kind = &api_kind_size,
        .min = 1,
        .max = CANVAS_SIDE_MAX,
    },
    {
        FIELD(trim),
        .summary = "1 crops frames to the pixels used.",
        .routes = ON_FRAMES,
        .kind = &api_kind_whole,
        .max = 1,
    },
    {
        FIELD(frames),
        .is_of_loops = true,
        .summary = "How many frames a wind loop has. Without it, 16, or 48 for a gust.",
        .routes = ON_STRIP | ON_SCENE,
        .kind = &api_kind_whole,
        .min = 1,
        .max = API_FRAMES_MAX,
        .default_number = API_UNSET,
    },
    {
        FIELD(columns),
        .summary = "Wraps frames into rows. Without it, a strip is one row and a sheet is square.",
        .routes = ON_STRIP | ON_SHEET,
        .is_of_stills = true,
        .kind = &api_kind_whole,
        .min = 1,
        .max = API_SPRITES_MAX,
        .default_number = API_UNSET,
    },
    {
        FIELD(padding),
        .summary = "Clear pixels between frames, before scaling.",
        .routes = ON_STRIP | ON_SHEET,
        .is_of_stills = true,
        .kind = &api_kind_whole,
        .max = 16,
    },
    {
        FIELD(width),
        .summary = "A scene's width, before scaling.",
        .routes = ON_SCENE,
        .kind = &api_kind_whole,
        .min = 32,
        .max = 4096,
        .default_number = 320,
    },
    {
        FIELD(height),
        .summary = "A scene's height, which sets the sizes of its plants.",
        .routes = ON_SCENE,
        .kind = &api_kind_whole,
        .min = 32,
        .max = 320,
        .default_number = 180,
    },
    {
        FIELD(density),
        .summary = "How closely a scene is planted.",
        .routes = ON_SCENE,
        .kind = &api_kind_share,
        .max = COPPICE_SHARE_STEPS,
        .default_number = COPPICE_DENSITY_USUAL,
    },
    {
        FIELD(band),
        .summary = "Draws one depth of a scene alone, for parallax.",
        .routes = ON_SCENE,
        KEYWORDS(bands),
        .default_number = API_BAND_ALL,
    },
    {
        FIELD(scale),
        .summary = "Draws each pixel this many times as wide and tall.",
        .routes = ON_IMAGES | ON_SCENE,
        .kind = &api_kind_whole,
        .min = 1,
        .max = 8,
        .default_number = 1,
    },
    {
        FIELD(rev),
        .summary = "The revision of the art. The current one makes a reply immutable.",
        .routes = ON_IMAGES | ON_CATALOG | ON_SCENE,
        .kind = &api_kind_text,
        .unkeyed = true,
        .default_text = "",
    },
    {
        FIELD(sig),
        .summary = "The URL's signature, which images need when the server has a signing key.",
        .routes = ON_IMAGES | ON_CATALOG | ON_SCENE,
        .kind = &api_kind_text,
        .unkeyed = true,
        .default_text = "",
    },
};

const size_t api_parameter_count = COUNT_OF(api_parameters);

_Static_assert(COUNT_OF(api_parameters) <= API_PARAMETERS_MAX,
               "one request must be able to give every parameter");

const api_parameter *api_parameter_find(const char *name, api_route route)
{
    const api_parameter *found = NULL;
    for (size_t i = 0; i < api_parameter_count; i++) {
        if (!api_spelling_equal(name, api_parameters[i].name))
            continue;
        found = &api_parameters[i];
        if (found->routes & (1U << route))
            break;
    }
    return found;
}

bool api_parameter_applies(const api_parameter *parameter, api_route route, api_format format)
{
    if (parameter->is_of_stills && format == API_FORMAT_APNG)
        return false;
    if (parameter->is_of_loops && !api_route_loops(route, format))
        return false;
    return parameter->routes & (1U << route);
}

bool api_parameter_is_cache_buster(const char *name)
{
    return api_spelling_equal(name, "v") || strcmp(name, "_") == 0;
}

void api_options_reset(api_options *options)
{
    for (size_t i = 0; i < api_parameter_count; i++)
        api_parameters[i].kind->reset(options, &api_parameters[i]);
}

void api_parameter_write_default(api_text *text, const api_parameter *parameter)
{
    api_options options;
    parameter->kind->reset(&options, parameter);
    parameter->kind->write(text, &options, parameter);
}
