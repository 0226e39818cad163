/* Names as people type them: letter case is free, and a space or underscore is a hyphen. */
#ifndef API_SPELLING_H
#define API_SPELLING_H

#include "api/text.h"

bool api_spelling_equal(const char *left, const char *right);

/* Appends `typed` in lower case, with hyphens between its words. */
void api_spelling_add_folded(api_text *text, const char *typed);

/* A search for what a mistyped name was meant to be. Start with only `typed` set. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL until a candidate is close enough to suggest */
    size_t distance;
} api_guess;

/* Returns whether the candidate is now the nearest. Of equally near ones, the first wins. */
bool api_guess_consider(api_guess *guess, const char *candidate);

/* Appends a sentence that suggests the nearest candidate, if there is one. */
void api_guess_suggest(const api_guess *guess, api_text *text);

#endif
