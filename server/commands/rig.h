/* `coppice rig`: wind for a sprite that somebody else drew. */
#ifndef SERVER_COMMANDS_RIG_H
#define SERVER_COMMANDS_RIG_H

#include "server/commands/command.h"

extern const command rig_command;

#endif
