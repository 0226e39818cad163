/* Request targets as clients and people give them, turned into the form that api/ reads. */
#ifndef SERVER_FILES_TARGET_H
#define SERVER_FILES_TARGET_H

#include "api/request.h"

#define TARGET_SIZE (API_TARGET_MAX + 1)

/*
 * Makes a target of a NULL-terminated list of words: a path, a URL or the name of a species,
 * then any number of NAME=VALUE, which are plain text. A bare species takes its format from the
 * name of the output file. Returns false when the target is too long.
 */
bool target_from_words(char out[TARGET_SIZE], const char *const *words, const char *output);

/* The same, but it goes on to parse the target. Refuses what only a running daemon can answer. */
bool target_read(api_request *out, char target[TARGET_SIZE], api_problem *problem,
                 const api_context *context, const char *const *words, const char *output);

/* Whether the reply names an image, without which it is no use. */
bool target_is_atlas(const api_request *request);

/* How much of a word comes before its target: a host, and any scheme or path prefix. */
size_t target_prefix_length(const char *word);

#endif
