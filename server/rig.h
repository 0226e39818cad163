/* `coppice rig`: wind for a sprite that somebody else drew. */
#ifndef SERVER_RIG_H
#define SERVER_RIG_H

#include "server/command.h"

extern const command rig_command;

#endif
