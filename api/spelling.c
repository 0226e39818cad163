#include "api/spelling.h"

#include <ctype.h>
#include <string.h>
#include <sys/param.h>

#define COMPARED_MAX   56 /* bytes of each name: bounds the work that a long input can cause */
#define EDITS_TOO_MANY 10

static char fold(char letter)
{
    if (letter == ' ' || letter == '_')
        return '-';
    return (char)tolower((unsigned char)letter);
}

bool api_spelling_equal(const char *left, const char *right)
{
    while (*left && fold(*left) == fold(*right)) {
        left++;
        right++;
    }
    return *left == *right;
}

void api_spelling_add_folded(api_text *text, const char *typed)
{
    for (; *typed; typed++) {
        char letter = fold(*typed);
        api_text_add_bytes(text, &letter, 1);
    }
}

/*
 * How many letters must be added, dropped, changed or swapped with a neighbour. It gives up, and
 * returns `too_far`, once that many are sure to be needed.
 */
static size_t edit_distance(const char *from, size_t from_length, const char *to, size_t to_length,
                            size_t too_far)
{
    if (from_length >= to_length + too_far || to_length >= from_length + too_far)
        return too_far;

    size_t edits[COMPARED_MAX + 1][COMPARED_MAX + 1];
    for (size_t i = 0; i <= from_length; i++) {
        size_t fewest = i;
        for (size_t j = 0; j <= to_length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t changed = edits[i - 1][j - 1] + (fold(from[i - 1]) != fold(to[j - 1]));
            size_t added_or_dropped = MIN(edits[i - 1][j], edits[i][j - 1]) + 1;
            edits[i][j] = MIN(changed, added_or_dropped);

            bool swapped = i > 1 && j > 1 && fold(from[i - 1]) == fold(to[j - 2]) &&
                           fold(from[i - 2]) == fold(to[j - 1]);
            if (swapped)
                edits[i][j] = MIN(edits[i][j], edits[i - 2][j - 2] + 1);
            fewest = MIN(fewest, edits[i][j]);
        }
        if (fewest >= too_far)
            return too_far;
    }
    return edits[from_length][to_length];
}

bool api_guess_consider(api_guess *guess, const char *candidate)
{
    size_t typed_length = strnlen(guess->typed, COMPARED_MAX);
    size_t candidate_length = strnlen(candidate, COMPARED_MAX);

    /* A name with two thirds of its letters wrong is another word, and suggesting it misleads. */
    size_t longer = MAX(typed_length, candidate_length);
    size_t to_beat = guess->nearest ? guess->distance : EDITS_TOO_MANY;
    size_t too_far = MIN((2 * longer + 2) / 3, to_beat);
    size_t distance =
        edit_distance(guess->typed, typed_length, candidate, candidate_length, too_far);
    if (distance >= too_far)
        return false;
    guess->nearest = candidate;
    guess->distance = distance;
    return true;
}

void api_guess_suggest(const api_guess *guess, api_text *text)
{
    if (guess->nearest)
        api_text_add_format(text, " Did you mean '%s'?", guess->nearest);
}
