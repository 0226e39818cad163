/* One plant at a time, whose form a test describes in JSON with ' for ". */
#ifndef TESTS_GROW_FIXTURE_H
#define TESTS_GROW_FIXTURE_H

#include "core/grow/envelope.h"
#include "tests/grow/suites.h"

#define CLOSE 1e-3f

/* What `sow()` has set up. A test may change them before it grows the plant. */
extern struct form form;
extern struct plant plant;

/* A case that frees the plant after each test. */
TCase *bed_case(Suite *suite);

/* Sets these members of the form. */
coppice_status amend(coppice_error *error, const char *members);

/* A bare foot whose form has a straight trunk, an even crown, the defaults and these members. */
void sow(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Starts again from the foot, with the same form. */
void resow(uint64_t seed);

/* Grows Weber-Penn's stems alone, and returns the top of the bole. */
int grow_stems(void);

int count_tips(void);
int count_forks(void);

/* The `index`th child of a node, which must have one. */
int child_of(int node, int index);

/* The tip that is reached by taking the first child at every fork. */
int end_of(int node);

/* The segment that ends at a node. */
vec3 segment_of(int node);

float degrees_between(vec3 a, vec3 b);

/* The distance on screen from a point to the nearest node. */
float distance_to_wood(vec3 point);

#endif
