/* Warming a running daemon, which lets nobody else write its file, by asking it. */
#ifndef SERVER_COMMANDS_WARM_DAEMON_H
#define SERVER_COMMANDS_WARM_DAEMON_H

#include "server/base/address.h"
#include "server/commands/batch.h"

/* Supplies the batch's work. Logs the result. `key` may be NULL. */
bool warm_daemon(batch_options batch, const address *where, const api_signing_key *key);

#endif
