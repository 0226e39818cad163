#include "server/command.h"

#include "server/log.h"
#include "server/palette_dir.h"
#include "server/species_files.h"

#include <assert.h>
#include <popt.h>
#include <stdlib.h>
#include <string.h>

#define HELP_SIZE 256

/* What popt returns for each option. A command's own flags follow, in order. */
enum {
    OPTION_HELP = 1,
    OPTION_VERSION,
    OPTION_FIRST_FLAG
};

static const struct poptOption standard_options[] = {
    {"help", 'h', POPT_ARG_NONE, NULL, OPTION_HELP, "show this help", NULL},
    {"version", '\0', POPT_ARG_NONE, NULL, OPTION_VERSION, "show the version", NULL},
    POPT_TABLEEND,
};

struct parser {
    const command *command;
    poptContext popt;
    struct poptOption
        options[COMMAND_FLAGS_MAX + sizeof standard_options / sizeof *standard_options];
    char help[COMMAND_FLAGS_MAX][HELP_SIZE];
    char *given[COMMAND_FLAGS_MAX]; /* each flag's text on the command line, or NULL */
};

static void list_options(struct parser *parser)
{
    size_t count = parser->command->flag_count;

    for (size_t i = 0; i < count; i++) {
        const flag *spec = &parser->command->flags[i];

        if (spec->fallback)
            snprintf(parser->help[i], HELP_SIZE, "%s (default: %s)", spec->help, spec->fallback);
        parser->options[i] = (struct poptOption){
            .longName = spec->name,
            .shortName = spec->letter,
            .argInfo = POPT_ARG_STRING,
            .val = OPTION_FIRST_FLAG + (int)i,
            .descrip = spec->fallback ? parser->help[i] : spec->help,
            .argDescrip = spec->argument,
        };
    }
    for (size_t i = 0; standard_options[i].longName; i++)
        parser->options[count + i] = standard_options[i];
}

/* The command line beats the environment, which beats the fallback. */
static bool resolve_flag(flag_value *out, const struct parser *parser, size_t index)
{
    const flag *spec = &parser->command->flags[index];
    const char *text = parser->given[index];
    char origin[FLAG_VARIABLE_SIZE];

    if (text) {
        snprintf(origin, sizeof origin, "--%s", spec->name);
    } else {
        flag_variable(origin, spec);
        text = parser->command->reads_environment ? getenv(origin) : NULL;
        if (!text || !*text)
            text = spec->fallback;
    }

    if (!text || flag_parse(out, spec, text))
        return true;
    flag_complain(spec, origin, text);
    return false;
}

/* NULL if the flag was not given, or the command does not take it. */
static const char *text_of(const flag *wanted, const command *self, const flag_value *values)
{
    for (size_t i = 0; i < self->flag_count; i++) {
        if (strcmp(self->flags[i].name, wanted->name) == 0)
            return values[i].text;
    }
    return NULL;
}

static int run(const struct parser *parser)
{
    static const char *const no_arguments[] = {NULL};
    static const flag palette_dir = COMMAND_FLAG_PALETTE_DIR;
    static const flag species_dir = COMMAND_FLAG_SPECIES_DIR;
    flag_value values[COMMAND_FLAGS_MAX] = {0};

    for (size_t i = 0; i < parser->command->flag_count; i++) {
        if (!resolve_flag(&values[i], parser, i))
            return EXIT_USAGE;
    }

    const char *const *words = poptGetArgs(parser->popt);
    const char *const *arguments = words ? words : no_arguments;
    char sole[COPPICE_ID_MAX + 1] = "";
    if (parser->command->name_sole_species)
        parser->command->name_sole_species(sole, arguments);
    coppice_catalog *catalog =
        species_files_load(text_of(&species_dir, parser->command, values), sole);
    if (!catalog)
        return EXIT_FAILURE;

    command_input input = {
        .flags = values,
        .arguments = arguments,
        .catalog = catalog,
    };
    int status = EXIT_FAILURE;
    if (palette_dir_load(&input.palettes, text_of(&palette_dir, parser->command, values)))
        status = parser->command->run(&input);
    free(input.palettes.items);
    coppice_catalog_destroy(catalog);
    return status;
}

static int print_help(const struct parser *parser)
{
    poptSetOtherOptionHelp(parser->popt, parser->command->synopsis);
    poptPrintHelp(parser->popt, stdout, 0);
    putchar('\n');
    parser->command->print_notes(stdout);
    return EXIT_SUCCESS;
}

static int parse_and_run(struct parser *parser)
{
    int option;

    while ((option = poptGetNextOpt(parser->popt)) >= OPTION_FIRST_FLAG) {
        char **given = &parser->given[option - OPTION_FIRST_FLAG];

        free(*given);
        *given = poptGetOptArg(parser->popt);
    }

    if (option == OPTION_HELP)
        return print_help(parser);
    if (option == OPTION_VERSION)
        return command_print_version();
    if (option == -1)
        return run(parser);

    log_line("%s: %s; try 'coppice %s --help'", poptBadOption(parser->popt, 0),
             poptStrerror(option), parser->command->name);
    return EXIT_USAGE;
}

int command_main(const command *self, int count, const char **words)
{
    assert(self->flag_count <= COMMAND_FLAGS_MAX);

    struct parser parser = {.command = self};
    list_options(&parser);
    parser.popt = poptGetContext(NULL, count - 1, words + 1, parser.options,
                                 POPT_CONTEXT_KEEP_FIRST | POPT_CONTEXT_NO_EXEC);
    if (!parser.popt) {
        log_line("out of memory");
        return EXIT_FAILURE;
    }

    int status = parse_and_run(&parser);
    for (size_t i = 0; i < self->flag_count; i++)
        free(parser.given[i]);
    poptFreeContext(parser.popt);
    return status;
}

int command_print_version(void)
{
    puts("coppice " PACKAGE_VERSION);
    return EXIT_SUCCESS;
}
