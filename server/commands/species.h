/* The command that lists species, checks their files and prints their schema. */
#ifndef SERVER_COMMANDS_SPECIES_H
#define SERVER_COMMANDS_SPECIES_H

#include "server/commands/command.h"

extern const command species_command;

#endif
