/*
 * libcoppice: a species and a seed become indexed pixels.
 *
 * Load a catalog once. Describe a plant in a coppice_subject and make a sprite of it, which does
 * all the growing and painting; then draw that sprite in as many poses as you like.
 *
 * The library does no I/O and has no mutable globals. Catalogs and sprites never change once
 * made, so threads may share them. An object given through `out` belongs to the caller; a
 * returned pointer is borrowed from the object that it came from.
 */
#ifndef COPPICE_H
#define COPPICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COPPICE_SIZE_MIN     8
#define COPPICE_SIZE_MAX     256
#define COPPICE_DECAY_MAX    5
#define COPPICE_SHARE_STEPS  100  /* in a whole turn, or the deepest snow */
#define COPPICE_PHASE_STEPS  240  /* poses in one wind loop */
#define COPPICE_PHASE_REST   (-1) /* the pose of a plant that no wind touches */
#define COPPICE_INKS_MAX     32   /* not counting transparent index 0 */
#define COPPICE_INKS_MIN     2    /* that a style may ask for */
#define COPPICE_SHADOW_INK   (COPPICE_INKS_MAX + 1)
#define COPPICE_SHADOW_ALPHA 88 /* of 255 */
#define COPPICE_SWATCHES_MIN 2
#define COPPICE_SWATCHES_MAX 255

#define COPPICE_SPECIES_FORMAT 1  /* the newest version of species files that is read */
#define COPPICE_ID_MAX         64 /* bytes in an id */
#define COPPICE_PATH_SIZE      96 /* holds the path of any field */
#define COPPICE_SETTINGS_MAX   64 /* in one tuning */
#define COPPICE_NO_FIELD       (-1)

#define COPPICE_SOWN_MAX        8 /* species in one weighted list */
#define COPPICE_WEIGHT_MAX      100
#define COPPICE_DENSITY_USUAL   50 /* of COPPICE_SHARE_STEPS */
#define COPPICE_FLOOR_SHADE_INK 1

typedef enum {
    COPPICE_OK,
    COPPICE_NO_MEMORY,
    COPPICE_INVALID,
} coppice_status;

typedef struct {
    char message[1024]; /* one line */
} coppice_error;

/* Species */

typedef struct coppice_catalog coppice_catalog;
typedef struct coppice_species coppice_species;

typedef struct {
    const char *id; /* lower case words joined by hyphens */
    const char *name;
    const char *latin;
    const char *group;
    const char *habit;
    float height_m;
    const char *file; /* the name of the user's file that defines it; NULL if it is built in */
    bool replaces_built_in;
} coppice_species_info;

/* A species or a pattern, as JSON. */
typedef struct {
    const char *name; /* for messages */
    const char *text; /* needs no terminator */
    size_t size;
} coppice_file;

/* Loads the built-in species. On failure, `error` says why. */
coppice_status coppice_catalog_create(coppice_catalog **out, coppice_error *error);

/*
 * Loads a user's files too, which may refer to each other in any order. One that has a built-in's
 * id takes its place. Nothing is borrowed from `files`.
 */
coppice_status coppice_catalog_create_with(coppice_catalog **out, const coppice_file *files,
                                           size_t count, coppice_error *error);

/* The same, but quicker: it may leave out whatever is built in and not needed to draw `id`. */
coppice_status coppice_catalog_create_for(coppice_catalog **out, const char *id,
                                          const coppice_file *files, size_t count,
                                          coppice_error *error);

/* Accepts NULL. */
void coppice_catalog_destroy(coppice_catalog *catalog);

/* Species are numbered from 0 in the order of their ids. */
size_t coppice_catalog_count(const coppice_catalog *catalog);
const coppice_species *coppice_catalog_at(const coppice_catalog *catalog, size_t index);

/* NULL when no species has exactly this id. */
const coppice_species *coppice_catalog_find(const coppice_catalog *catalog, const char *id);

const coppice_species_info *coppice_species_describe(const coppice_species *species);

/* Text that changes whenever the user's files say something else, for a cache to hash. */
const char *coppice_catalog_additions(const coppice_catalog *catalog);

/* The JSON Schema of species files, for the caller to free(). NULL when memory runs out. */
char *coppice_catalog_schema(const coppice_catalog *catalog);

/* Tunings: changes to a species' numbers, which draw as a file that extends it would */

typedef int coppice_field;

typedef struct {
    char path[COPPICE_PATH_SIZE];
    float least;
    float most;
} coppice_field_info;

typedef struct {
    coppice_field field;
    float value;
} coppice_setting;

/* Zeroed, it changes nothing. Add to it only with coppice_tuning_set(). */
typedef struct {
    int count;
    coppice_setting settings[COPPICE_SETTINGS_MAX]; /* in the order of their fields */
} coppice_tuning;

/* Takes a path such as "seasons.winter.snow". COPPICE_NO_FIELD unless it names a number. */
coppice_field coppice_field_find(const char *path);

/* The first field follows COPPICE_NO_FIELD, and that follows the last. */
coppice_field coppice_field_after(coppice_field field);

coppice_field_info coppice_field_describe(coppice_field field);

/* Rounds `value` to six decimals. COPPICE_INVALID for no field, a value out of range or no room. */
coppice_status coppice_tuning_set(coppice_tuning *tuning, coppice_field field, double value);

/* The shortest decimal that gives the setting its value. */
double coppice_setting_decimal(coppice_setting setting);

/* Whether the setting would leave the species as it is, whatever else were tuned. */
bool coppice_species_has(const coppice_species *species, coppice_setting setting);

/*
 * The species' file with all that it inherits, and with `tuning` unless that is NULL. The caller
 * frees the text, which is NULL when memory runs out.
 */
char *coppice_species_json(const coppice_species *species, const coppice_tuning *tuning);

/* Styles */

typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
} coppice_color;

/* The colours that a game allows. */
typedef struct {
    int count;
    coppice_color colors[COPPICE_SWATCHES_MAX];
} coppice_swatches;

typedef enum {
    COPPICE_LIGHT_LEFT,
    COPPICE_LIGHT_TOP,
    COPPICE_LIGHT_RIGHT,
    COPPICE_LIGHT_COUNT,
} coppice_light;

typedef enum {
    COPPICE_OUTLINE_SELECTIVE, /* dark in the shade, and soft toward the light */
    COPPICE_OUTLINE_DARK,
    COPPICE_OUTLINE_NONE,
    COPPICE_OUTLINE_COUNT,
} coppice_outline;

typedef enum {
    COPPICE_SHADOW_NONE,
    COPPICE_SHADOW_UNDER,
    COPPICE_SHADOW_CAST,
    COPPICE_SHADOW_COUNT,
} coppice_shadow;

typedef enum {
    COPPICE_PART_ALL,
    COPPICE_PART_WOOD,
    COPPICE_PART_FOLIAGE,
    COPPICE_PART_SHADOW,
    COPPICE_PART_COUNT,
} coppice_part;

typedef enum {
    COPPICE_VIEW_THREE_QUARTER, /* from a little above: roots spread, and tops show */
    COPPICE_VIEW_SIDE,          /* on a flat ground line */
    COPPICE_VIEW_ISOMETRIC,     /* three-quarter, but plants that tile follow the 2:1 grid */
    COPPICE_VIEW_COUNT,
} coppice_view;

/* How a plant is drawn, which never reshapes it. Zero is the usual value of every field. */
typedef struct {
    coppice_view view;
    coppice_light light;
    coppice_outline outline;
    coppice_shadow shadow;
    coppice_part part;
    bool as_normals; /* colours give the way that surfaces face, with green up */
    int haze;        /* toward `sky`, 0 to COPPICE_SHARE_STEPS */
    coppice_color sky;
    int inks;                        /* the most colours to use, the shadow's included */
    const coppice_swatches *palette; /* read only while a sprite is being made */
} coppice_style;

/* Plants */

typedef enum {
    COPPICE_SPRING,
    COPPICE_SUMMER,
    COPPICE_AUTUMN,
    COPPICE_WINTER,
    COPPICE_SEASON_COUNT,
} coppice_season;

typedef enum {
    COPPICE_MATURE,
    COPPICE_SAPLING,
    COPPICE_YOUNG,
    COPPICE_OLD,
    COPPICE_AGE_COUNT,
} coppice_age;

typedef enum {
    COPPICE_UNDAMAGED,
    COPPICE_STORM,
    COPPICE_LIGHTNING,
    COPPICE_WINDTHROW,
    COPPICE_STUMP,
    COPPICE_FELLED, /* the trunk that left that stump */
    COPPICE_DAMAGE_COUNT,
} coppice_damage;

typedef enum {
    COPPICE_NOT_OVERGROWN,
    COPPICE_IVY,
    COPPICE_VINES,
    COPPICE_MOSS,
    COPPICE_OVERGROWTH_COUNT,
} coppice_overgrowth;

typedef enum {
    COPPICE_BLOOM_USUAL, /* the species' first colour */
    COPPICE_BLOOM_RED,
    COPPICE_BLOOM_ORANGE,
    COPPICE_BLOOM_YELLOW,
    COPPICE_BLOOM_WHITE,
    COPPICE_BLOOM_PINK,
    COPPICE_BLOOM_PURPLE,
    COPPICE_BLOOM_BLUE,
    COPPICE_BLOOM_COUNT,
} coppice_bloom;

/* Zero is the usual value of every field after `season`. */
typedef struct {
    const coppice_species *species;
    uint64_t seed; /* any value: picks the individual */
    int size;      /* the mature, living plant's height above its anchor, in pixels */
    coppice_season season;
    int decay; /* 0, living, to COPPICE_DECAY_MAX, a broken snag */
    coppice_age age;
    coppice_damage damage;
    int turn;                      /* toward the next season, 0 to COPPICE_SHARE_STEPS */
    bool has_snow;                 /* without it, the season decides */
    int snow;                      /* 0 to COPPICE_SHARE_STEPS */
    coppice_overgrowth overgrowth; /* means nothing to a plant without wood */
    coppice_bloom bloom;           /* a colour that the species lacks is its usual one */
    coppice_style style;
    const coppice_tuning *tuning; /* read only during a call */
} coppice_subject;

typedef struct {
    int width;
    int height;
    int anchor_x; /* where the plant meets the ground, in pixels from the top left */
    int anchor_y;
} coppice_canvas;

/*
 * The frame of a valid subject, found without growing it. It depends on species, tuning, size, age,
 * view, shadow and its light, and on whether the plant is windthrown or felled.
 */
coppice_canvas coppice_subject_canvas(const coppice_subject *subject);

/* How tall it would really be: its species' height, scaled for its age. */
float coppice_subject_height_m(const coppice_subject *subject);

/* Sprites */

typedef struct coppice_sprite coppice_sprite;

typedef struct {
    int count; /* index 0, which is transparent, included */
    coppice_color colors[COPPICE_SHADOW_INK + 1];
    bool shadow_is_translucent; /* by COPPICE_SHADOW_ALPHA; every other ink is opaque */
} coppice_palette;

typedef enum {
    COPPICE_WIND_STILL,
    COPPICE_WIND_BREEZE,
    COPPICE_WIND_STRONG,
    COPPICE_WIND_GUST, /* calm, a push, a swing back, calm */
    COPPICE_WIND_COUNT,
} coppice_wind;

typedef struct {
    coppice_wind wind; /* in still air every phase is the rest pose */
    int phase;         /* 0 to COPPICE_PHASE_STEPS - 1, or COPPICE_PHASE_REST in any wind */
    bool from_right;
    bool sheds; /* leaves or petals fall */
} coppice_pose;

/* Grows and paints a plant. COPPICE_INVALID means that a field of `subject` is out of range. */
coppice_status coppice_sprite_create(coppice_sprite **out, const coppice_subject *subject);

/* Accepts NULL. */
void coppice_sprite_destroy(coppice_sprite *sprite);

const coppice_palette *coppice_sprite_palette(const coppice_sprite *sprite);

/* What an index is used for, in every plant: "bark", "leaf" and so on. */
const char *coppice_ink_role(int index);

typedef struct {
    int x;
    int y;
    int width;
    int height;
} coppice_box;

/* The ground that its trunk covers, in pixels of the canvas. Empty if it has none to walk into. */
coppice_box coppice_sprite_collision(const coppice_sprite *sprite);

/* Writes a palette index to every pixel of one canvas, whose rows lie `stride` bytes apart. */
void coppice_sprite_draw(const coppice_sprite *sprite, coppice_pose pose, uint8_t *pixels,
                         size_t stride);

/*
 * The least box of the canvas that holds every pixel of a pose, or with `whole_loop` of each phase
 * of its wind, unless it is at rest. Empty if nothing is drawn.
 */
coppice_status coppice_sprite_bounds(coppice_box *out, const coppice_sprite *sprite,
                                     coppice_pose pose, bool whole_loop);

/* How long one loop of the wind should take to play. */
int coppice_wind_duration_ms(coppice_wind wind);

/* Scenes */

typedef struct coppice_preset coppice_preset;

/* NULL past the last, or when no preset has exactly this id. */
const coppice_preset *coppice_catalog_preset_at(const coppice_catalog *catalog, size_t index);
const coppice_preset *coppice_catalog_find_preset(const coppice_catalog *catalog, const char *id);

const char *coppice_preset_id(const coppice_preset *preset);

typedef enum {
    COPPICE_BAND_FAR,
    COPPICE_BAND_MID,
    COPPICE_BAND_NEAR,
    COPPICE_BAND_COUNT,
} coppice_band;

typedef struct {
    int count;
    const coppice_species *species[COPPICE_SOWN_MAX];
    int weights[COPPICE_SOWN_MAX]; /* 1 to COPPICE_WEIGHT_MAX */
} coppice_sowing;

/* A picture that tiles left to right. Draw each band's floor and then its plants, far to near. */
typedef struct {
    const coppice_preset *preset;
    uint64_t seed;
    int width;
    int height;
    int density;           /* 0 to COPPICE_SHARE_STEPS */
    coppice_sowing sowing; /* if not empty, it replaces the preset's chief plants */
} coppice_scene;

typedef struct {
    const coppice_species *species;
    uint32_t individual; /* from which to make its seed */
    int size;
    int x; /* of its anchor */
    int y;
} coppice_planting;

int coppice_scene_count(const coppice_scene *scene, coppice_band band);

/* Writes that many plantings, the farthest first. */
void coppice_scene_plan(const coppice_scene *scene, coppice_band band, coppice_planting *out);

/* As in coppice_style. */
int coppice_scene_haze(const coppice_scene *scene, coppice_band band);

/* Takes its season, snow, haze and palette from `weather`, which needs no species. */
coppice_palette coppice_floor_palette(const coppice_scene *scene, coppice_band band,
                                      const coppice_subject *weather);

/* Writes an index in that palette to every pixel of the picture. */
void coppice_floor_draw(const coppice_scene *scene, coppice_band band, uint8_t *pixels);

/* Rigs: a plant in parts, for a game to move by itself */

#define COPPICE_RIG_SPAN 4 /* no rig's image is more than this many canvases wide, or tall */

typedef enum {
    COPPICE_MOTION_BEND, /* slides by rows with the stem */
    COPPICE_MOTION_FIXED,
    COPPICE_MOTION_FLUTTER, /* rides the stem whole, and walks a small loop */
    COPPICE_MOTION_SWING,   /* the same, and its rows swing the more the lower they hang */
    COPPICE_MOTION_WAVE,    /* the same, the more the farther they are from its pivot */
    COPPICE_MOTION_FLAP,    /* the same, but its columns dip */
    COPPICE_MOTION_COUNT,
} coppice_motion;

typedef struct {
    coppice_box place; /* on the canvas, at rest */
    int image_x;       /* of its top left, in the rig's image */
    int image_y;
    int pivot_x; /* on the canvas */
    int pivot_y;
    coppice_motion motion;
    float weight; /* 0 to 1: how much of the wind it catches */
    float delay;  /* in loops, of a part that bends */
    bool is_rim;  /* the outline of a later part, which moves as that part does */
    int layer;    /* the first that it shows, which a part and its rim share */
    int layers;   /* 1, unless parts were joined to keep within COPPICE_RIG_SPAN */
} coppice_rig_part;

/* How a plant answers the strongest wind. Lengths are in pixels. */
typedef struct {
    float size;
    float flutter; /* of a layer's own loop */
    float bend;    /* of the top of the stem */
    float swing;   /* of the ends of strands */
    float wave;    /* of the tips of large leaves */
    float lag;     /* of the top of the stem behind its foot, in loops */
    int still_row; /* the stem does not bend at or below it */
    int top_row;
    float timing; /* 0 to 1: sets this individual out of step with its neighbours */
} coppice_springs;

typedef struct {
    coppice_canvas canvas;
    coppice_springs springs;
    int width; /* of the image that holds the parts */
    int height;
    int count;
    coppice_rig_part parts[]; /* back to front */
} coppice_rig;

/* For the caller to free(). Drawn in order, the parts are the sprite at rest, less any shadow. */
coppice_status coppice_rig_create(coppice_rig **out, const coppice_sprite *sprite);

/* Writes the parts of that sprite's rig to a transparent image of the rig's size. */
void coppice_rig_draw(const coppice_rig *rig, const coppice_sprite *sprite, uint8_t *pixels,
                      size_t stride);

/* Gives each part room in the image, and the image its size. */
void coppice_rig_pack(coppice_rig *rig);

/* Cutouts: rigs of sprites that were drawn elsewhere */

#define COPPICE_PICTURE_SIDE_MAX 512

typedef struct {
    coppice_color color;
    uint8_t alpha;
} coppice_pixel;

typedef struct {
    int width;
    int height;
    coppice_pixel *pixels;
} coppice_picture;

typedef struct coppice_cutout coppice_cutout;

/*
 * Finds the clumps or tiers of the one plant in `picture`, whose leaves have about the hue of
 * `foliage`. No side may exceed COPPICE_PICTURE_SIDE_MAX. On failure, `error` says why.
 */
coppice_status coppice_cutout_create(coppice_cutout **out, const coppice_picture *picture,
                                     coppice_color foliage, coppice_error *error);

/* Accepts NULL. */
void coppice_cutout_destroy(coppice_cutout *cutout);

/* Its canvas is the picture with a margin for the wind. COPPICE_RIG_SPAN bounds only width. */
const coppice_rig *coppice_cutout_rig(const coppice_cutout *cutout);

/* Writes the parts to a transparent picture of the rig's size. */
void coppice_cutout_draw_parts(const coppice_cutout *cutout, coppice_picture *picture);

/* Writes one canvas to a transparent picture, from the column `left` on. Nothing is shed. */
void coppice_cutout_draw(const coppice_cutout *cutout, coppice_pose pose, coppice_picture *picture,
                         int left);

#ifdef __cplusplus
}
#endif

#endif
