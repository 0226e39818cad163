/* `coppice serve`: the daemon, from its flags to a clean stop. */
#ifndef SERVER_SERVE_H
#define SERVER_SERVE_H

#include "server/command.h"

extern const command serve_command;

#endif
