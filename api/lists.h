/*
 * A sheet's lists, such as "oak,birch", "1..8" or "all". Each is kept as it was typed, with an
 * index of its items, so a request stays a plain value.
 */
#ifndef API_LISTS_H
#define API_LISTS_H

#include "api/parameters.h"

#define API_SPRITES_MAX 1024 /* in a sheet */

typedef struct {
    uint16_t entry; /* where its entry begins in `text` */
    uint16_t place; /* among that entry's values */
} api_list_item;

typedef struct {
    uint16_t first[API_PARAMETERS_MAX]; /* in `items`, by the parameter's row in the table */
    uint16_t count[API_PARAMETERS_MAX]; /* of items; 0 when the parameter was not given */
    size_t item_count;
    size_t text_size;

    /* The sum of the counts passes their product by less than one for each list. */
    api_list_item items[API_SPRITES_MAX + API_PARAMETERS_MAX];
    char text[API_TARGET_MAX + 1];
} api_lists;

void api_lists_reset(api_lists *lists);

/* Returns false, and fills `problem`, if an item is not allowed or makes too many sprites. */
bool api_lists_add(api_lists *lists, api_problem *problem, const api_parameter *parameter,
                   const char *typed);

/* How many combinations there are: at most API_SPRITES_MAX. */
int api_lists_product(const api_lists *lists);

/* Sets the listed options to one combination. The table's last parameter changes fastest. */
void api_lists_choose(const api_lists *lists, api_options *options, int combination);

/* Sets one option to an item of its list. */
void api_lists_choose_item(const api_lists *lists, api_options *options,
                           const api_parameter *parameter, long index);

/* Appends the one spelling of a list that was given. */
void api_lists_write(api_text *text, const api_lists *lists, const api_parameter *parameter);

static inline int api_lists_count(const api_lists *lists, const api_parameter *parameter)
{
    return lists->count[parameter - api_parameters];
}

#endif
