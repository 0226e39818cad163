/*
 * The course of one Weber-Penn stem: how it bends, and where clones split off. It does not depend
 * on the stem's length, so pruning can try several lengths on one course.
 */
#ifndef CORE_GROW_COURSE_H
#define CORE_GROW_COURSE_H

#include "core/base/random.h"
#include "core/grow/architecture.h"
#include "core/grow/turtle.h"

#define SEGMENTS_MAX 16
#define CLONES_MAX   8

/* How a stem, or a clone of one, sets out. */
struct outset {
    struct turtle turtle;
    int segment;    /* a clone starts part of the way along */
    float tendency; /* to split: 1 for a stem that is no clone */
    float unbend;   /* turns in each segment that undo the tilt of a split */
};

struct course {
    int segments;
    struct leg {
        struct turtle turtle;
        int clone_count; /* that split off at its start */
        struct outset clones[CLONES_MAX];
    } legs[SEGMENTS_MAX];
};

/* What all the stems of one level share. */
struct pilot {
    const struct stem_rules *rules;
    enum succession succession;
    float attraction_up;
    float flatten;
    float split_error; /* carried from segment to segment, so that fractions of a clone add up */
};

/* Plots the legs from `outset.segment` on. `base_splits` clones leave at the start of the first. */
void course_plot(struct course *out, struct pilot *pilot, struct outset outset, int base_splits,
                 struct random *random);

/* The frame of a stem that leaves `parent` at these angles, pressed toward the screen's plane. */
struct turtle course_branch_off(struct turtle parent, float azimuth, float down, float flatten);

#endif
