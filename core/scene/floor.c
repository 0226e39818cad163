/* The ground or water of a band: a rolling far edge, lit along its crest, and small marks. */
#include "core/base/random.h"
#include "core/species/preset.h"
#include "core/style/gamut.h"
#include "core/style/recolor.h"

#define FLOOR_TONES 3
#define SHADING     0.26f
#define LIGHTING    0.16f
#define SNOW_ON_ICE 0.55f /* of that on the ground */

#define HILL_LENGTH 1.6f /* in the picture's heights */

/* In pixels. Each cell of the floor may hold one dash or tuft. */
#define CELL_WIDTH      14
#define CELL_HEIGHT     3
#define DASH_CHANCE     0.42f
#define TUFT_CHANCE     0.3f
#define LIT_DASH_CHANCE 0.6f

/* Turf also lies in patches of sun, one to each plot. */
#define PLOT_WIDTH   56
#define PLOT_HEIGHT  9
#define PATCH_CHANCE 0.6f

enum {
    INK_SHADE = COPPICE_FLOOR_SHADE_INK,
    INK_PLAIN,
    INK_LIGHT,
};

static const coppice_color SHADE = {18, 34, 58};
static const coppice_color SUNLIGHT = {255, 248, 208};
static const coppice_color SNOW = {226, 234, 244};

static coppice_color color_in(const coppice_preset *preset, enum floor floor, int season,
                              const coppice_subject *weather)
{
    const struct ramp *grounds[COPPICE_SEASON_COUNT] = {
        [COPPICE_SPRING] = &preset->ground.spring,
        [COPPICE_SUMMER] = &preset->ground.summer,
        [COPPICE_AUTUMN] = &preset->ground.autumn,
        [COPPICE_WINTER] = &preset->ground.winter,
    };
    float snow = season == COPPICE_WINTER ? preset->snow : 0;
    if (weather->has_snow)
        snow = (float)weather->snow / COPPICE_SHARE_STEPS;

    if (floor == FLOOR_WATER)
        return color_mix(preset->water.tones[RAMP_TONES - 1], SNOW, snow * SNOW_ON_ICE);
    return color_mix(grounds[season]->tones[RAMP_TONES - 1], SNOW, snow);
}

coppice_palette coppice_floor_palette(const coppice_scene *scene, coppice_band band,
                                      const coppice_subject *weather)
{
    enum floor floor = (enum floor)scene->preset->bands[band].floor;
    int season = (int)weather->season;
    coppice_color plain =
        color_mix(color_in(scene->preset, floor, season, weather),
                  color_in(scene->preset, floor, (season + 1) % COPPICE_SEASON_COUNT, weather),
                  (float)weather->turn / COPPICE_SHARE_STEPS);

    coppice_palette palette = {.count = INK_SHADE + FLOOR_TONES};
    palette.colors[INK_SHADE] = color_mix(plain, SHADE, SHADING);
    palette.colors[INK_PLAIN] = plain;
    palette.colors[INK_LIGHT] = color_mix(plain, SUNLIGHT, LIGHTING);
    for (int ink = INK_SHADE; ink < palette.count; ink++)
        palette.colors[ink] = style_hazed(palette.colors[ink], &weather->style);

    if (weather->style.palette) {
        struct gamut gamut;
        gamut_measure(&gamut, weather->style.palette);
        gamut_fit(&gamut, &palette.colors[INK_SHADE], FLOOR_TONES);
        palette.colors[0] = weather->style.palette->colors[0];
    }
    return palette;
}

/* Both waves fit the width a whole number of times, so the edge tiles. */
static int edge_at(const coppice_scene *scene, coppice_band band, int x)
{
    const struct band *recipe = &scene->preset->bands[band];
    struct random random = random_open(scene->seed, FOR_FLOOR, band);
    int hills = ceil_int((float)scene->width / (HILL_LENGTH * (float)scene->height));
    float along = (float)x / (float)scene->width;
    float wave = 2 * sine((float)hills * along + random_unit(&random));
    wave += sine((float)(2 * hills + 1) * along + random_unit(&random));
    float level = recipe->horizon + recipe->relief * progress(wave, -3, 3);
    return round_int((1 - level) * (float)scene->height);
}

/* One band's floor, as it is drawn. */
struct sward {
    const coppice_scene *scene;
    coppice_band band;
    enum floor floor;
    uint8_t *pixels;
};

typedef void marker(const struct sward *sward, int x, int y, struct random random);

/* Marks only the floor, and comes round at the picture's sides. */
static void put(const struct sward *sward, int x, int y, uint8_t ink)
{
    const coppice_scene *scene = sward->scene;
    if (y < 0 || y >= scene->height)
        return;
    uint8_t *pixel =
        &sward->pixels[(size_t)y * (size_t)scene->width + (size_t)wrap_int(x, scene->width)];
    if (*pixel)
        *pixel = ink;
}

/* The pixels by which blades of turf stand above an edge. */
static int blade_at(const struct sward *sward, int x, int y)
{
    if (sward->floor != FLOOR_TURF || x % 2)
        return 0;
    return (int)(part_id((uint32_t)x, y) % 3);
}

static void add_dash(const struct sward *sward, int x, int y, struct random random)
{
    if (!random_chance(&random, DASH_CHANCE))
        return;
    int length =
        2 + random_below(&random, sward->floor == FLOOR_WATER ? CELL_WIDTH : CELL_WIDTH / 4);
    uint8_t ink = random_chance(&random, LIT_DASH_CHANCE) ? INK_LIGHT : INK_SHADE;
    for (int i = 0; i < length; i++)
        put(sward, x + i, y, ink);
}

/* Two or three blades, each of two pixels. */
static void add_tuft(const struct sward *sward, int x, int y, struct random random)
{
    if (!random_chance(&random, TUFT_CHANCE))
        return;
    int blades = 2 + random_below(&random, 2);
    for (int i = 0; i < blades; i++) {
        put(sward, x + 2 * i, y, INK_SHADE);
        put(sward, x + 2 * i + (i - 1), y - 1, INK_SHADE);
    }
}

static void add_patch(const struct sward *sward, int x, int y, struct random random)
{
    if (!random_chance(&random, PATCH_CHANCE))
        return;
    int reach = PLOT_WIDTH / 6 + random_below(&random, PLOT_WIDTH / 4);
    for (int i = -reach; i <= reach; i++) {
        int half = round_int((1 - square((float)i / (float)reach)) * (float)reach / 8);
        int bottom = y + half - blade_at(sward, x + i, y + 1);
        for (int row = y - half - blade_at(sward, x + i, y); row <= bottom; row++)
            put(sward, x + i, row, INK_LIGHT);
    }
}

/* Offers each cell of a grid one mark, somewhere along it. */
static void scatter(const struct sward *sward, marker *add, int width, int height)
{
    const coppice_scene *scene = sward->scene;
    for (int y = 0; y < scene->height; y += height) {
        for (int x = 0; x < scene->width; x += width) {
            uint32_t id = part_id(part_id(sward->band, y), x + width);
            struct random random = random_open(scene->seed, FOR_FLOOR, id);
            int along = random_below(&random, width);
            add(sward, x + along, y, random);
        }
    }
}

void coppice_floor_draw(const coppice_scene *scene, coppice_band band, uint8_t *pixels)
{
    struct sward sward = {scene, band, (enum floor)scene->preset->bands[band].floor, pixels};
    size_t stride = (size_t)scene->width;
    uint8_t crest = sward.floor == FLOOR_WATER ? INK_SHADE : INK_LIGHT;
    memset(pixels, 0, stride * (size_t)scene->height);
    for (int x = 0; x < scene->width; x++) {
        int edge = edge_at(scene, band, x);
        for (int y = greater_int(edge - blade_at(&sward, x, 0), 0); y < scene->height; y++)
            pixels[(size_t)y * stride + (size_t)x] = y <= edge ? crest : INK_PLAIN;
    }

    if (sward.floor == FLOOR_TURF)
        scatter(&sward, add_patch, PLOT_WIDTH, PLOT_HEIGHT);
    scatter(&sward, sward.floor == FLOOR_TURF ? add_tuft : add_dash, CELL_WIDTH, CELL_HEIGHT);
}
