/* coppice health: asks a daemon whether it is ready, for containers that have no HTTP client. */
#ifndef SERVER_COMMANDS_HEALTH_H
#define SERVER_COMMANDS_HEALTH_H

#include "server/commands/command.h"

extern const command health_command;

#endif
