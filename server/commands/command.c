#include "server/commands/command.h"

#include "server/base/log.h"
#include "server/files/palette_dir.h"
#include "server/files/species_files.h"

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

enum {
    SPECIES_DIR,
    PALETTE_DIR,
    MAX_PIXELS,
    DRAWING_FLAG_COUNT
};

/* clang-format off */
static const flag drawing_flags[DRAWING_FLAG_COUNT] = {
    [SPECIES_DIR] = COMMAND_FLAG_SPECIES_DIR,
    [PALETTE_DIR] = {
        .name = "palette-dir",
        .argument = "DIR",
        .help = "add the .hex and .gpl palettes in this folder",
    },
    [MAX_PIXELS] = {
        .name = "max-pixels",
        .argument = "N",
        .help = "refuse images of more pixels than this",
        .fallback = FLAG_TEXT_OF(API_MAX_PIXELS_DEFAULT),
        .kind = FLAG_NUMBER,
        .min = 1,
        .max = INT32_MAX,
    },
};
/* clang-format on */

struct parser {
    const command *command;
    size_t flag_count; /* its own, and then any for drawing */
    poptContext popt;
    struct poptOption
        options[COMMAND_FLAGS_MAX + sizeof standard_options / sizeof *standard_options];
    char help[COMMAND_FLAGS_MAX][HELP_SIZE];
    char *given[COMMAND_FLAGS_MAX]; /* each flag's text on the command line, or NULL */
};

static const flag *flag_at(const struct parser *parser, size_t index)
{
    size_t own = parser->command->flag_count;

    return index < own ? &parser->command->flags[index] : &drawing_flags[index - own];
}

static void list_options(struct parser *parser)
{
    size_t count = parser->flag_count;

    for (size_t i = 0; i < count; i++) {
        const flag *spec = flag_at(parser, i);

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
    const flag *spec = flag_at(parser, index);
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

static int run_with_context(const command *self, command_input input)
{
    const flag_value *drawing = input.flags + self->flag_count;
    char sole[COPPICE_ID_MAX + 1] = "";
    api_palettes palettes = {0};
    int status = EXIT_FAILURE;

    if (self->name_sole_species)
        self->name_sole_species(sole, input.arguments);

    coppice_catalog *catalog = species_files_load(drawing[SPECIES_DIR].text, sole);
    if (catalog && palette_dir_load(&palettes, drawing[PALETTE_DIR].text)) {
        input.context = api_context_make(catalog, palettes, drawing[MAX_PIXELS].number);
        status = self->run(&input);
    }
    free(palettes.items);
    coppice_catalog_destroy(catalog);
    return status;
}

static int run(const struct parser *parser)
{
    static const char *const no_arguments[] = {NULL};
    const command *self = parser->command;
    flag_value values[COMMAND_FLAGS_MAX] = {0};

    for (size_t i = 0; i < parser->flag_count; i++) {
        if (!resolve_flag(&values[i], parser, i))
            return EXIT_USAGE;
    }

    if (self->prepare && !self->prepare(values))
        return EXIT_USAGE;

    const char *const *words = poptGetArgs(parser->popt);
    command_input input = {.flags = values, .arguments = words ? words : no_arguments};
    return self->draws ? run_with_context(self, input) : self->run(&input);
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

    log_error("%s: %s; try 'coppice %s --help'", poptBadOption(parser->popt, 0),
              poptStrerror(option), parser->command->name);
    return EXIT_USAGE;
}

int command_main(const command *self, int count, const char **words)
{
    struct parser parser = {
        .command = self,
        .flag_count = self->flag_count + (self->draws ? DRAWING_FLAG_COUNT : 0),
    };

    assert(parser.flag_count <= COMMAND_FLAGS_MAX);
    list_options(&parser);
    parser.popt = poptGetContext(NULL, count - 1, words + 1, parser.options,
                                 POPT_CONTEXT_KEEP_FIRST | POPT_CONTEXT_NO_EXEC);
    if (!parser.popt) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }

    int status = parse_and_run(&parser);
    for (size_t i = 0; i < parser.flag_count; i++)
        free(parser.given[i]);
    poptFreeContext(parser.popt);
    return status;
}

int command_print_version(void)
{
    puts("coppice " PACKAGE_VERSION);
    return EXIT_SUCCESS;
}
