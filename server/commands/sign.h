/* coppice sign: a request becomes a URL that a daemon with the same key will draw. */
#ifndef SERVER_COMMANDS_SIGN_H
#define SERVER_COMMANDS_SIGN_H

#include "server/commands/command.h"

extern const command sign_command;

#endif
