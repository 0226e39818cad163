/* Warming a cache file that no daemon has open. */
#ifndef SERVER_COMMANDS_WARM_FILE_H
#define SERVER_COMMANDS_WARM_FILE_H

#include "server/commands/batch.h"

/* Supplies the batch's work. Logs the result, and returns whether every reply is in the file. */
bool warm_file(batch_options batch, const char *path, size_t budget);

#endif
