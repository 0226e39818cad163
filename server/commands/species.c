#include "server/commands/species.h"

#include "server/base/log.h"
#include "server/files/species_files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    SPECIES_DIR,
    FLAG_COUNT
};

static const flag flags[FLAG_COUNT] = {
    [SPECIES_DIR] = COMMAND_FLAG_SPECIES_DIR,
};

static void print_notes(FILE *stream)
{
    fputs("  coppice species                 lists each species' id, group and name\n"
          "  coppice species check FILE...   checks files, or folders of them, together\n"
          "  coppice species schema          prints the JSON Schema of a species file\n"
          "\n"
          "To check a file that needs others, name them too, or give their --species-dir.\n",
          stream);
}

static const coppice_species_info *info_at(const coppice_catalog *catalog, size_t index)
{
    return coppice_species_describe(coppice_catalog_at(catalog, index));
}

static const char *replacement_note(const coppice_species_info *info)
{
    return info->replaces_built_in ? ", in place of the built-in" : "";
}

static int list(const coppice_catalog *catalog)
{
    int id_width = 0;
    int group_width = 0;
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++) {
        id_width = MAX(id_width, (int)strlen(info_at(catalog, i)->id));
        group_width = MAX(group_width, (int)strlen(info_at(catalog, i)->group));
    }

    for (size_t i = 0; i < coppice_catalog_count(catalog); i++) {
        const coppice_species_info *info = info_at(catalog, i);
        printf("%-*s  %-*s  %s", id_width, info->id, group_width, info->group, info->name);
        if (info->file)
            printf(" (%s%s)", info->file, replacement_note(info));
        putchar('\n');
    }
    return EXIT_SUCCESS;
}

static int print_schema(const coppice_catalog *catalog)
{
    char *schema = coppice_catalog_schema(catalog);
    if (!schema) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }
    puts(schema);
    free(schema);
    return EXIT_SUCCESS;
}

static int print_catalog(int (*print)(const coppice_catalog *catalog), const char *folder)
{
    coppice_catalog *catalog = species_files_load(folder, "");
    int status = catalog ? print(catalog) : EXIT_FAILURE;

    coppice_catalog_destroy(catalog);
    return status;
}

/* The index of the file that a message begins by naming, or the count of files. */
static size_t file_blamed(const species_files *files, const char *message)
{
    size_t index = 0;
    for (; index < files->count; index++) {
        size_t length = strlen(files->items[index].name);
        if (strncmp(message, files->items[index].name, length) == 0 && message[length] == ':')
            break;
    }
    return index;
}

static void print_sound_file(const coppice_catalog *catalog, const char *file)
{
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++) {
        const coppice_species_info *info = info_at(catalog, i);
        if (info->file && strcmp(info->file, file) == 0) {
            printf("%s: ok: the species %s%s\n", file, info->id, replacement_note(info));
            return;
        }
    }
    printf("%s: ok: a pattern\n", file);
}

/* Each faulty file is reported and set aside, so that one run judges them all. */
static bool check_together(species_files *files)
{
    size_t given = files->count;
    coppice_catalog *catalog;
    coppice_error error;
    while (coppice_catalog_create_with(&catalog, files->items, files->count, &error) !=
           COPPICE_OK) {
        log_error("%s", error.message);
        size_t blamed = file_blamed(files, error.message);
        if (blamed == files->count)
            return false;
        species_files_remove(files, blamed);
    }

    for (size_t i = 0; i < files->count; i++)
        print_sound_file(catalog, files->items[i].name);
    coppice_catalog_destroy(catalog);
    return files->count == given;
}

static int check(const char *const *paths, const char *folder)
{
    species_files files = {0};
    bool is_sound = true;
    for (; *paths; paths++)
        is_sound = species_files_add(&files, *paths) && is_sound;
    if (folder)
        is_sound = species_files_add(&files, folder) && is_sound;

    if (is_sound && files.count == 0) {
        log_error("there is no .json file to check");
        is_sound = false;
    }
    is_sound = check_together(&files) && is_sound;
    species_files_release(&files);
    return is_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const command_input *input)
{
    const char *const *words = input->arguments;
    const char *folder = input->flags[SPECIES_DIR].text;

    if (!words[0])
        return print_catalog(list, folder);
    if (strcmp(words[0], "schema") == 0 && !words[1])
        return print_catalog(print_schema, folder);
    if (strcmp(words[0], "check") == 0 && (words[1] || folder))
        return check(words + 1, folder);
    log_error("species takes 'check FILE...', 'schema' or nothing; try 'coppice species --help'");
    return EXIT_USAGE;
}

const command species_command = {
    .name = "species",
    .synopsis = "coppice species [OPTION...] [check FILE... | schema]",
    .summary = "list the species, or check your own",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .print_notes = print_notes,
    .run = run,
};
