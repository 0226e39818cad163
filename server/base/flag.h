/* One command-line flag: what it accepts, and how its text becomes a value. */
#ifndef SERVER_BASE_FLAG_H
#define SERVER_BASE_FLAG_H

#include <stdbool.h>
#include <stddef.h>

#define EXIT_USAGE         2 /* beside EXIT_SUCCESS and EXIT_FAILURE */
#define FLAG_VARIABLE_SIZE 64

/* Makes a fallback of a macro that stands for a number. */
#define FLAG_TEXT_OF(macro) FLAG_QUOTE(macro)
#define FLAG_QUOTE(token)   #token

typedef enum {
    FLAG_TEXT,
    FLAG_NUMBER,
    FLAG_BYTES, /* a number, perhaps followed by K, M, G or T for a power of 1024 */
} flag_kind;

typedef struct {
    const char *name;
    const char *argument; /* what the help calls the value */
    const char *help;
    const char *fallback; /* NULL leaves the default to the command */
    char letter;          /* the short form, or 0 */
    flag_kind kind;
    size_t min;
    size_t max;
} flag;

/* All zero when the flag was not given and has no fallback. */
typedef struct {
    const char *text;
    size_t number;
} flag_value;

/* Borrows `text`. */
bool flag_parse(flag_value *out, const flag *spec, const char *text);

/* Whether `text`, which may be NULL, is the word that turns something off. */
bool flag_is_none(const char *text);

/* Logs what is wrong with `text`, which came from `origin`: the flag itself or its variable. */
void flag_complain(const flag *spec, const char *origin, const char *text);

/* "cache-size" gives "COPPICE_CACHE_SIZE". */
void flag_variable(char out[FLAG_VARIABLE_SIZE], const flag *spec);

#endif
