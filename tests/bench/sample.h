/* The images that are measured, made by the code that the daemon calls. */
#ifndef TESTS_BENCH_SAMPLE_H
#define TESTS_BENCH_SAMPLE_H

#include "tests/bench/bench.h"

#define SAMPLE_TARGET_SIZE 256

typedef enum {
    SAMPLE_STILL,
    SAMPLE_WINTER,
    SAMPLE_SMALL,
    SAMPLE_STRIP,
    SAMPLE_LARGE,
    SAMPLE_SCALED,
    SAMPLE_FORM_COUNT,
} sample_form;

typedef struct {
    sample_form form;
    const char *species;
    long seed;
} sample;

const char *sample_form_name(sample_form form);
const char *sample_species(const bench *run, size_t index);

void sample_target(char out[SAMPLE_TARGET_SIZE], sample image);
api_request sample_parse(const bench *run, const char *target);
api_request sample_request(const bench *run, sample image);

/* The caller frees the body. */
api_reply sample_render(const bench *run, const api_request *request);

/* Returns the file's size. */
size_t sample_save(const bench *run, sample image, const char *path);

#endif
