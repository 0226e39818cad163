/*
 * A line of a request list stands for a request for each combination of its lists. This works on
 * the text before it is decoded, so "%2C" in a URL is a comma that parts nothing.
 */
#ifndef SERVER_FILES_EXPANSION_H
#define SERVER_FILES_EXPANSION_H

#include "api/request.h"

#define EXPANSION_ROOM 1000000

typedef struct {
    const coppice_catalog *catalog;
    size_t room; /* how many more requests there may be; start at EXPANSION_ROOM */
    api_problem *problem;

    /* Returns false, having filled the problem, to stop. */
    bool (*visit)(const char *text, void *payload);
    void *payload;
} expansion;

/* Visits each combination, the last list changing fastest. Words are parted by tabs. */
bool expansion_run(expansion *self, const char *text);

#endif
