/* `coppice render`: one request, answered into a file with no daemon. */
#ifndef SERVER_COMMANDS_RENDER_H
#define SERVER_COMMANDS_RENDER_H

#include "server/commands/command.h"

extern const command render_command;

#endif
