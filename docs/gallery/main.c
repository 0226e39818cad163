/* What draw.sh needs from the library to make the manual's pictures and tables. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/draw.h"
#include "core/species/fields.h"
#include "docs/gallery/sheet.h"

#define PLANTS_MAX 32
#define SCALE      2

static const char USAGE[] = "Usage: gallery row FILE GAP URL...\n"
                            "       gallery species\n"
                            "       gallery fields\n";

static bool draw_row(const coppice_catalog *catalog, const char *path, int gap, char **urls,
                     int count)
{
    api_context context = api_context_make(catalog, (api_palettes){0}, API_MAX_PIXELS_DEFAULT);
    coppice_subject subjects[PLANTS_MAX];
    for (int i = 0; i < count; i++) {
        api_request request;
        api_problem problem;
        if (!api_request_parse(&request, &problem, &context, urls[i]) || !request.species) {
            fprintf(stderr, "gallery: %s is not a plant\n", urls[i]);
            return false;
        }
        api_frame frame = api_frames_begin(&request);
        api_frames_next(&frame);
        subjects[i] = api_draw_subject(&frame);
    }
    return sheet_write(path, subjects, count, gap, SCALE);
}

static void list_species(const coppice_catalog *catalog)
{
    for (size_t i = 0; i < coppice_catalog_count(catalog); i++) {
        const coppice_species_info *info = coppice_species_describe(coppice_catalog_at(catalog, i));
        printf("%s|%s|%s|%s\n", info->group, info->id, info->name, info->latin);
    }
}

static void print_values(const struct field *field)
{
    static const char *const KINDS[] = {
        [FIELD_TEXT] = "text",
        [FIELD_CURVE] = "curve",
        [FIELD_PATTERN] = "pattern",
        [FIELD_GRAMMAR] = "grammar",
    };
    if (field->type == FIELD_NUMBER) {
        printf("%g to %g | %g", field->least, field->most, field->usual);
    } else if (field->type == FIELD_KEYWORD) {
        for (int i = 0; field->keywords[i]; i++)
            printf("%s`%s`", i ? ", " : "", field->keywords[i]);
        printf(" | `%s`", field->keywords[0]);
    } else if (field->type == FIELD_RAMP) {
        printf("ramp of %d | %s", field->tones, field->required ? "required" : "");
    } else {
        printf("%s | %s", KINDS[field->type], field->required ? "required" : "");
    }
}

static void list_fields(const char *title, const struct field *field)
{
    printf("\n## %s\n\n| Field | Values | Default | Meaning |\n|---|---|---|---|\n", title);
    for (; field->name; field++) {
        printf("| `%s` | ", field->name);
        print_values(field);
        printf(" | %s |\n", field->description);
    }
}

static int run(const coppice_catalog *catalog, int argc, char **argv)
{
    int urls = argc - 4;
    if (urls > 0 && urls <= PLANTS_MAX && strcmp(argv[1], "row") == 0)
        return !draw_row(catalog, argv[2], (int)strtol(argv[3], NULL, 10), argv + 4, urls);

    if (argc == 2 && strcmp(argv[1], "species") == 0) {
        list_species(catalog);
    } else if (argc == 2 && strcmp(argv[1], "fields") == 0) {
        list_fields("Names", INFO_FIELDS);
        list_fields("Form", FORM_FIELDS);
        list_fields("Growth", GROWTH_FIELDS);
        list_fields("Woodless plants", SOFT_FIELDS);
        list_fields("In each season", LOOK_FIELDS);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    return 0;
}

int main(int argc, char **argv)
{
    coppice_catalog *catalog;
    coppice_error error;
    if (coppice_catalog_create(&catalog, &error) != COPPICE_OK) {
        fprintf(stderr, "gallery: %s\n", error.message);
        return 1;
    }
    int status = run(catalog, argc, argv);
    coppice_catalog_destroy(catalog);
    return status;
}
