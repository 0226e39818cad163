#include "server/commands/render.h"

#include "api/help.h"
#include "api/key.h"
#include "api/render.h"
#include "api/spelling.h"
#include "server/base/log.h"
#include "server/files/output.h"
#include "server/files/target.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    OUTPUT,
    FLAG_COUNT
};

/* clang-format off */
static const flag flags[FLAG_COUNT] = {
    [OUTPUT] = {
        .name = "output",
        .letter = 'o',
        .argument = "FILE",
        .help = "where to write; - is standard output",
        .fallback = "-",
    },
};
/* clang-format on */

static void print_notes(FILE *stream)
{
    fputs("Examples:\n"
          "  coppice render SPECIES seed=7 size=96 -o tree.png\n"
          "  coppice render '/v1/strip/SPECIES.png?seed=7' -o wind.png\n"
          "  coppice render /v1/species.json\n"
          "\n"
          "Parameters:\n",
          stream);
    api_help_print(stream);
}

static void name_sole_species(char out[COPPICE_ID_MAX + 1], const char *const *words)
{
    char target[TARGET_SIZE];
    api_target pieces;
    api_problem problem;
    api_route route;
    api_format format;

    if (!words[0] || !target_from_words(target, words, "-") ||
        !api_target_split(&pieces, &problem, target) ||
        !api_route_find(&route, &format, &problem, &pieces))
        return;
    if (pieces.stem && route != API_ROUTE_SHEET && route != API_ROUTE_SCENE) {
        api_text id = api_text_begin(out, COPPICE_ID_MAX + 1);
        api_spelling_add_folded(&id, pieces.stem);
    }
}

/* A PNG under such a name would pass for something that it is not. */
static bool names_foreign_picture(const char *path)
{
    static const char *const extensions[] = {
        ".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".svg", ".tga", ".tif", ".tiff", ".webp", NULL,
    };
    const char *dot = strrchr(path, '.');

    for (const char *const *extension = extensions; dot && *extension; extension++) {
        if (strcasecmp(dot, *extension) == 0)
            return true;
    }
    return false;
}

static bool read_request(api_request *out, const api_context *context, const char *const *words,
                         const char *output)
{
    char target[TARGET_SIZE];
    api_problem problem;

    if (!words[0])
        log_error("render needs a species or a path; try 'coppice render --help'");
    else if (names_foreign_picture(output))
        log_error("cannot write '%s': images are .png, and animations .apng", output);
    else if (!target_read(out, target, &problem, context, words, output))
        log_error("%s", problem.detail);
    else
        return true;
    return false;
}

static int save(const char *path, const api_request *request, const api_reply *rendered)
{
    output_content content = {rendered->body, rendered->size, api_formats[request->format].is_text};
    return output_save(path, &content);
}

/* With `spare` set, a different file that is already there is left alone. */
static int render_to(const char *path, bool spare, api_renderer *renderer,
                     const api_request *request)
{
    api_reply rendered;
    if (!renderer || api_render(&rendered, renderer, request) != COPPICE_OK) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }

    int status = EXIT_FAILURE;
    if (spare && output_differs(path, rendered.body, rendered.size))
        log_error("'%s' holds another atlas's image; write this one to another folder", path);
    else
        status = save(path, request, &rendered);
    free(rendered.body);
    return status;
}

/* An atlas is no use without the image that it names, so that goes beside it. */
static int render_image_beside(const char *atlas, api_renderer *renderer,
                               const api_context *context, api_request request)
{
    char name[API_IMAGE_NAME_SIZE];
    char path[PATH_MAX];
    const char *slash = strrchr(atlas, '/');

    api_request_image_name(name, context, &request);
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - atlas) : 0, atlas, name);
    request.format = API_FORMAT_PNG;
    return render_to(path, !output_mentions(atlas, name), renderer, &request);
}

static int run(const command_input *input)
{
    const char *output = input->flags[OUTPUT].text;
    api_request request;

    if (!read_request(&request, &input->context, input->arguments, output))
        return EXIT_USAGE;
    if (request.rev == API_REV_OTHER)
        log_warning("the request names another rev; drawing rev %s instead", input->context.rev);

    api_renderer *renderer = api_renderer_create(&input->context);
    int status = EXIT_SUCCESS;
    if (target_is_atlas(&request) && output_is_file(output))
        status = render_image_beside(output, renderer, &input->context, request);
    if (status == EXIT_SUCCESS)
        status = render_to(output, false, renderer, &request);
    api_renderer_destroy(renderer);
    return status;
}

const command render_command = {
    .name = "render",
    .synopsis = "coppice render [OPTION...] SPECIES|PATH [NAME=VALUE...]",
    .summary = "write one image to a file",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .draws = true,
    .print_notes = print_notes,
    .run = run,
    .name_sole_species = name_sole_species,
};
