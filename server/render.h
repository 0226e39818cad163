/* `coppice render`: one request, answered into a file with no daemon. */
#ifndef SERVER_RENDER_H
#define SERVER_RENDER_H

#include "server/command.h"

extern const command render_command;

#endif
