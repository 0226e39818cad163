/*
 * Patterns: the small drawings that give a species its leaf, bark, blossom or fruit. They hold
 * relative tones and no colour, and are drawn anew for each range of sprite sizes.
 */
#ifndef CORE_SPECIES_PATTERN_H
#define CORE_SPECIES_PATTERN_H

#include <jansson.h>

#include "core/base/arena.h"
#include "core/base/lanes.h"
#include "core/coppice.h"

#define STAMP_WIDTH_MAX  LANE_COUNT
#define STAMP_HEIGHT_MAX 32
#define STAMP_CLEAR      0
#define STAMP_PLAIN      5 /* a mark above or below this lightens or darkens by the difference */

struct stamp {
    int width;
    int height;
    int8_t (*rows[2])[STAMP_WIDTH_MAX]; /* as drawn, then mirrored */
};

/* Interchangeable stamps that point the same way. */
struct posture {
    int count;
    struct stamp *stamps;
};

/* A pattern as it is drawn for sprites of `from` pixels and more. */
struct texture {
    int from;
    bool is_smallest;
    float pitch; /* pixels between neighbouring stamps */
    int width;   /* of the widest stamp */
    int height;  /* of the tallest */
    int count;
    struct posture *postures; /* turning evenly from straight up, through right, to straight down */
};

struct pattern {
    const char *id;
    int count;
    struct texture *textures; /* smallest first */
};

struct pattern_set {
    size_t count;
    struct pattern *patterns;
};

/* The pattern borrows its id from `definition`, and takes the rest from `arena`. */
coppice_status pattern_read(struct pattern *out, json_t *definition, struct arena *arena,
                            coppice_error *error);

/* NULL when the set has no such pattern. */
const struct pattern *pattern_find(const struct pattern_set *set, const char *id);

/* NULL when `pattern` is NULL or does not show at this size. */
const struct texture *pattern_texture(const struct pattern *pattern, int size);

/* This texture, or the largest of its pattern that is drawn for a sprite as small as `size`. */
const struct texture *texture_within(const struct texture *texture, int size);

#endif
