/* coppice export: a list of requests becomes files, for an asset folder or a static host. */
#ifndef SERVER_COMMANDS_EXPORT_H
#define SERVER_COMMANDS_EXPORT_H

#include "server/commands/command.h"

extern const command export_command;

#endif
