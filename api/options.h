/* The values of a request's parameters. The table in parameters.c has a row for each. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#define API_WORD_MAX 64 /* bytes in a text value, once decoded */

#define API_UNSET (-1) /* a number that was not given and has no default */

typedef struct {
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
    int frames;
    int scale;
    char rev[API_WORD_MAX + 1]; /* empty when absent */
} api_options;

#endif
