/* The command that lists species, checks their files and prints their schema. */
#ifndef SERVER_SPECIES_H
#define SERVER_SPECIES_H

#include "server/command.h"

extern const command species_command;

#endif
