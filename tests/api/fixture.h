/* The built-in catalog, and shorthand for asking things of it. A helper that fails ends the test.
 */
#ifndef TESTS_API_FIXTURE_H
#define TESTS_API_FIXTURE_H

#include "api/render.h"
#include "tests/api/suites.h"

#include <jansson.h>

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" lacks \"%s\"", text, part)

/* Valid in the tests of a case made by suite_add_api_case(). */
extern api_context context;

TCase *suite_add_api_case(Suite *suite, const char *name);

/* Each takes a request target as a printf format. */
api_request parse(const char *format, ...) __attribute__((format(printf, 1, 2)));
api_problem refusal(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The caller frees the body. */
api_reply render(api_request request);

/* The caller owns the result. */
json_t *render_json(api_request request);

typedef struct {
    int width;
    int height;
    uint32_t *pixels; /* RGBA, for the caller to free() */
} picture;

/* Reads an indexed PNG with libpng, which must have no warning to give. */
picture decode(const uint8_t *file, size_t size);
picture render_picture(api_request request);

int alpha_of(uint32_t pixel);

/* Property tests draw from a stream that is seeded by their loop index, so a failure repeats. */
void random_start(int index);
int random_between(int low, int high);
const char *random_species(void);

/* The end of a target, from the file name on, with a query that more can be added to. */
const char *random_plant(void);

#endif
