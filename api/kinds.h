/* The sorts of value that a parameter can take: how each is read, written and explained. */
#ifndef API_KINDS_H
#define API_KINDS_H

#include "api/parameters.h"
#include "api/spelling.h"

#include <jansson.h>

/* Each function works on the field of `options` that `parameter` names. */
struct api_kind {
    void (*reset)(api_options *options, const api_parameter *parameter);
    bool (*is_default)(const api_options *options, const api_parameter *parameter);

    /* Takes decoded, trimmed text that is not empty. False if the value is not allowed. */
    bool (*read)(api_options *options, const api_parameter *parameter, const char *typed);

    /* Appends the one spelling, fit for a URL, that reads as this value; nothing if unset. */
    void (*write)(api_text *text, const api_options *options, const api_parameter *parameter);

    /* Appends what is allowed, to follow the words "must be". */
    void (*describe)(api_text *text, const api_parameter *parameter);

    /* A JSON Schema of what is allowed, less the default. NULL for kinds that are any string. */
    json_t *(*schema)(const api_parameter *parameter);

    /* NULL for kinds that no sheet lists. */
    json_t *(*to_json)(const api_options *options, const api_parameter *parameter);

    /* Offers each allowed word to `guess`. NULL for kinds that have no words. */
    void (*offer)(api_guess *guess, const api_parameter *parameter);
};

extern const api_kind api_kind_text;    /* a char[API_WORD_MAX + 1] */
extern const api_kind api_kind_name;    /* the same, in the one spelling of a name */
extern const api_kind api_kind_whole;   /* an int from min to max */
extern const api_kind api_kind_keyword; /* an int: the index of a keyword */
extern const api_kind api_kind_share;   /* an int: 0 to 1, in steps from 0 to max */
extern const api_kind api_kind_cycle;   /* an int: a fraction of a turn, in steps from 0 to max */
extern const api_kind api_kind_color;   /* a coppice_color, whose default is 0xRRGGBB */
extern const api_kind api_kind_palette; /* an api_named_palette; a name is not looked up */
extern const api_kind api_kind_sowing;  /* the options' api_sowing */
extern const api_kind api_kind_size;    /* an api_size, each side from min to max */

/* False unless all of `typed` is a finite decimal. */
bool api_decimal_read(double *out, const char *typed);

#endif
