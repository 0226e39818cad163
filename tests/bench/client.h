/*
 * A load client for loopback. Unlike wrk, it asks for each seed exactly once and checks which tier
 * answered, so a figure for disk hits is known to come from disk hits.
 */
#ifndef TESTS_BENCH_CLIENT_H
#define TESTS_BENCH_CLIENT_H

#include "tests/bench/sample.h"

#define CLIENT_CONNECTIONS_MAX 32

typedef struct {
    int sockets[CLIENT_CONNECTIONS_MAX];
    int connections;
    const char *tier; /* the X-Cache that replies should have; NULL for any */
    long replies;
    long strays; /* replies from another tier */
} client;

bool client_can_connect(int port);

client client_open(int port, int connections, const char *tier);

/* Ends the run if more than one reply in a thousand was a stray. */
void client_close(client *self);

/* Sends images[n] on connection n, then reads every reply. Each must be a 200. */
void client_round(client *self, const sample *images);

/* Microseconds from sending one request, on the first connection, to having all of its reply. */
double client_time(client *self, const char *target);

#endif
