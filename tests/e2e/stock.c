#include "tests/e2e/stock.h"

const char *stock_target(int index)
{
    return text_of("/v1/sprite/seed=stock%d/size=32/oak.png", index);
}

stock stock_take(const daemon_run *server)
{
    stock taken;

    for (int i = 0; i < STOCK_COUNT; i++) {
        taken.answers[i] = get(server, stock_target(i));
        ck_assert_int_eq(taken.answers[i]->status, 200);
    }
    return taken;
}

void stock_check(const daemon_run *server, const stock *expected)
{
    stock taken = stock_take(server);

    for (int i = 0; i < STOCK_COUNT; i++)
        assert_same_body(taken.answers[i], expected->answers[i]);
}
