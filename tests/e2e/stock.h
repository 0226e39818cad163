/* A set of images, fetched once and then used to prove that no fault has changed a byte. */
#ifndef TESTS_E2E_STOCK_H
#define TESTS_E2E_STOCK_H

#include "tests/e2e/client.h"

#define STOCK_COUNT 40

typedef struct {
    const answer *answers[STOCK_COUNT];
} stock;

const char *stock_target(int index);

/* Each fails the test unless every answer is a 200. */
stock stock_take(const daemon_run *server);
void stock_check(const daemon_run *server, const stock *expected);

#endif
