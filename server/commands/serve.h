/* `coppice serve`: the daemon, from its flags to a clean stop. */
#ifndef SERVER_COMMANDS_SERVE_H
#define SERVER_COMMANDS_SERVE_H

#include "server/commands/command.h"

#define SERVE_FLAG_LISTEN(help_text)                                                               \
    {                                                                                              \
        .name = "listen", .argument = "HOST:PORT", .help = (help_text),                            \
        .fallback = "127.0.0.1:8080",                                                              \
    }

extern const command serve_command;

#endif
