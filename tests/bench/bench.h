/*
 * The speed table, part by part. docs/performance.md gives the method.
 *
 * Any fault ends the run with a message, as a figure measured round one would mislead.
 */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include "api/render.h"

/* The species that the goals are stated for. */
#define BENCH_SPECIES "oak"

typedef struct {
    api_context context;
    api_renderer *renderer;
    long first_seed; /* drawn afresh for each run */
    int requests;    /* how many distinct images the soak asks for */
    int port;        /* on loopback: the daemon's, and nginx has the next */
} bench;

void bench_library(const bench *run);
void bench_routes(const bench *run);
void bench_bytes(const bench *run);
void bench_sizes(const bench *run);
void bench_soak(const bench *run);
void bench_http(const bench *run);

#endif
