/* The values of a request's parameters. The table in parameters.c has a row for each. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#include "api/routes.h"
#include "core/coppice.h"

#define API_WORD_MAX 64 /* bytes in a text value, once decoded */

#define API_FRAMES_MAX 64 /* in a strip */

#define API_UNSET (-1) /* a number that was not given and has no default */

#define API_WIND_DEFAULT COPPICE_WIND_BREEZE
#define API_SKY_DEFAULT  0xb4cde1

#define API_BAND_ALL COPPICE_BAND_COUNT

typedef enum {
    API_MAP_COLOR,
    API_MAP_NORMAL,
    API_MAP_INDEX,
    API_MAP_COUNT,
} api_map;

typedef struct {
    char name[API_WORD_MAX + 1]; /* empty for a list of colours */
    coppice_swatches swatches;
} api_named_palette;

typedef struct {
    int width;
    int height;
} api_size;

typedef struct {
    int count;
    char names[COPPICE_SOWN_MAX][API_WORD_MAX + 1];
    int weights[COPPICE_SOWN_MAX];
} api_sowing;

typedef struct {
    char species[API_WORD_MAX + 1]; /* in a sheet; empty when its name gives it */
    api_sowing sowing;              /* the species of a scene */
    char seed[API_WORD_MAX + 1];
    int size;
    int season; /* a coppice_season */
    int turn;   /* as in coppice_subject */
    int snow;   /* the same, or API_UNSET */
    int age;    /* a coppice_age */
    int decay;
    int damage;     /* a coppice_damage */
    int overgrowth; /* a coppice_overgrowth */
    int bloom;      /* a coppice_bloom */
    int phase;      /* as in coppice_pose */
    int wind;       /* a coppice_wind */
    int wind_from;  /* 1 for the right */
    int leaves;
    int view;    /* a coppice_view */
    int light;   /* a coppice_light */
    int outline; /* a coppice_outline */
    int shadow;  /* a coppice_shadow */
    int layer;   /* a coppice_part */
    int map;     /* an api_map */
    int haze;    /* as in coppice_style */
    coppice_color sky;
    int inks;                  /* or API_UNSET */
    api_named_palette palette; /* has no swatches when absent */
    api_size canvas;           /* zero when absent */
    int trim;
    int frames;  /* or API_UNSET: see api_options_frames() */
    int columns; /* or API_UNSET */
    int padding;
    int width; /* of a scene */
    int height;
    int density; /* as in coppice_scene */
    int band;    /* a coppice_band, or API_BAND_ALL */
    int scale;
    char rev[API_WORD_MAX + 1]; /* empty when absent */
    char sig[API_WORD_MAX + 1]; /* the same */
} api_options;

/* How many frames a strip has. */
int api_options_frames(const api_options *options);

/* Resets values that others have made idle, so that equal images share a cache entry. */
void api_options_normalise(api_options *options, api_route route, api_format format);

/* The plant that they ask for, less its seed. It borrows their palette. */
coppice_subject api_options_subject(const api_options *options, const coppice_species *species);

#endif
