/* A subcommand of the program. Its table of flags drives parsing, the environment and --help. */
#ifndef SERVER_COMMAND_H
#define SERVER_COMMAND_H

#include "api/context.h"
#include "server/flag.h"

#include <stdio.h>

#define EXIT_USAGE        2
#define COMMAND_FLAGS_MAX 32

/* Rows for the table of every command that draws. */
#define COMMAND_FLAG_MAX_PIXELS                                                                    \
    {                                                                                              \
        .name = "max-pixels", .argument = "N", .help = "refuse images of more pixels than this",   \
        .fallback = FLAG_TEXT_OF(API_MAX_PIXELS_DEFAULT), .kind = FLAG_NUMBER, .min = 1,           \
        .max = INT32_MAX,                                                                          \
    }

#define COMMAND_FLAG_PALETTE_DIR                                                                   \
    {                                                                                              \
        .name = "palette-dir", .argument = "DIR",                                                  \
        .help = "add the .hex and .gpl palettes in this folder",                                   \
    }

#define COMMAND_FLAG_SPECIES_DIR                                                                   \
    {                                                                                              \
        .name = "species-dir", .argument = "DIR",                                                  \
        .help = "add the species and patterns in this folder",                                     \
    }

typedef struct {
    const flag_value *flags;        /* in the order of the command's table */
    const char *const *arguments;   /* NULL-terminated */
    const coppice_catalog *catalog; /* with those of --species-dir */
    api_palettes palettes;          /* from --palette-dir */
} command_input;

typedef struct {
    const char *name;
    const char *synopsis;
    const char *summary;
    const flag *flags;
    size_t flag_count;
    bool reads_environment;
    void (*print_notes)(FILE *stream);      /* ends the help */
    int (*run)(const command_input *input); /* returns the exit status */

    /* May be NULL. Writes the id of the only species that is needed, if so, to load no others. */
    void (*name_sole_species)(char out[COPPICE_ID_MAX + 1], const char *const *arguments);
} command;

/* Runs a command on the words that begin with its name, and returns the exit status. */
int command_main(const command *self, int count, const char **words);

int command_print_version(void);

#endif
