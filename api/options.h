/* The values of a request's parameters. The table in parameters.c has a row for each. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#define API_WORD_MAX 64 /* bytes in a text value, once decoded */

typedef struct {
    char seed[API_WORD_MAX + 1];
    int size;
    int season; /* a coppice_season */
    int decay;
    int phase; /* as in coppice_pose */
    int wind;  /* a coppice_wind */
    int frames;
    int scale;
    char rev[API_WORD_MAX + 1]; /* empty when absent */
} api_options;

#endif
