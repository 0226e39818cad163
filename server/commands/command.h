/* A subcommand of the program. Its table of flags drives parsing, the environment and --help. */
#ifndef SERVER_COMMANDS_COMMAND_H
#define SERVER_COMMANDS_COMMAND_H

#include "api/context.h"
#include "server/base/flag.h"

#include <stdio.h>

#define COMMAND_FLAGS_MAX 32

#define COMMAND_FLAG_SPECIES_DIR                                                                   \
    {                                                                                              \
        .name = "species-dir", .argument = "DIR",                                                  \
        .help = "add the species and patterns in this folder",                                     \
    }

typedef struct {
    const flag_value *flags;      /* in the order of the command's table */
    const char *const *arguments; /* NULL-terminated */
    api_context context;          /* for a command that draws */
} command_input;

typedef struct {
    const char *name;
    const char *synopsis;
    const char *summary;
    const flag *flags;
    size_t flag_count;
    bool draws; /* it takes --species-dir, --palette-dir and --max-pixels too */
    bool reads_environment;
    void (*print_notes)(FILE *stream);      /* ends the help */
    int (*run)(const command_input *input); /* returns the exit status */

    /* May be NULL. Runs before any file is read. False, having logged why, for bad usage. */
    bool (*prepare)(const flag_value *flags);

    /* May be NULL. Writes the id of the only species that is needed, if so, to load no others. */
    void (*name_sole_species)(char out[COPPICE_ID_MAX + 1], const char *const *arguments);
} command;

/* Runs a command on the words that begin with its name, and returns the exit status. */
int command_main(const command *self, int count, const char **words);

int command_print_version(void);

#endif
