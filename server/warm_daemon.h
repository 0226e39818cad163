/* Warming a running daemon, which lets nobody else write its file, by asking it. */
#ifndef SERVER_WARM_DAEMON_H
#define SERVER_WARM_DAEMON_H

#include "server/address.h"
#include "server/batch.h"

/* Supplies the batch's work. Logs the result. `key` may be NULL. */
bool warm_daemon(batch_options batch, const address *where, const api_signing_key *key);

#endif
