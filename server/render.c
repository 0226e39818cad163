#include "server/render.h"

#include "api/help.h"
#include "api/render.h"
#include "server/log.h"
#include "server/output.h"
#include "server/target.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    OUTPUT,
    MAX_PIXELS,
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
    [MAX_PIXELS] = COMMAND_FLAG_MAX_PIXELS,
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

static bool read_request(api_request *out, const api_context *context, const char *const *words)
{
    char target[TARGET_SIZE];
    api_problem problem;

    if (!words[0])
        log_line("render needs a species or a path; try 'coppice render --help'");
    else if (!target_from_words(target, words))
        log_line("the request is longer than %d bytes", API_TARGET_MAX);
    else if (!api_request_parse(out, &problem, context, target))
        log_line("%s", problem.detail);
    else if (out->route == API_ROUTE_HEALTH)
        log_line("only a running daemon answers %s", target);
    else
        return true;
    return false;
}

static int save(const char *path, const api_reply *rendered)
{
    output_content content = {rendered->body, rendered->size, .is_text = rendered->frames == 0};
    output_result result = output_write(path, &content);

    if (result == OUTPUT_IS_TERMINAL) {
        log_line("not writing an image to a terminal; use -o FILE or a pipe");
        return EXIT_USAGE;
    }
    if (result == OUTPUT_FAILED) {
        log_line("cannot write '%s': %s", path, strerror(errno));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

static int run(const command_input *input)
{
    api_context context = api_context_make(input->catalog, input->flags[MAX_PIXELS].number);
    api_request request;
    api_reply rendered;
    int status = EXIT_FAILURE;

    if (!read_request(&request, &context, input->arguments))
        return EXIT_USAGE;
    if (request.rev == API_REV_OTHER)
        log_line("the request names another rev; drawing rev %s instead", context.rev);

    api_renderer *renderer = api_renderer_create(&context);
    if (renderer && api_render(&rendered, renderer, &request) == COPPICE_OK) {
        status = save(input->flags[OUTPUT].text, &rendered);
        free(rendered.body);
    } else {
        log_line("out of memory");
    }
    api_renderer_destroy(renderer);
    return status;
}

const command render_command = {
    .name = "render",
    .synopsis = "coppice render [OPTION...] SPECIES|PATH [NAME=VALUE...]",
    .summary = "write one image to a file",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .print_notes = print_notes,
    .run = run,
};
