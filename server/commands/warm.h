/* coppice warm: a list of requests is rendered into the cache before anyone asks. */
#ifndef SERVER_COMMANDS_WARM_H
#define SERVER_COMMANDS_WARM_H

#include "server/commands/command.h"

extern const command warm_command;

#endif
