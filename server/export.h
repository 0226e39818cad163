/* coppice export: a list of requests becomes files, for an asset folder or a static host. */
#ifndef SERVER_EXPORT_H
#define SERVER_EXPORT_H

#include "server/command.h"

extern const command export_command;

#endif
