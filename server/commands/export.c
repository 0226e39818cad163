#include "server/commands/export.h"

#include "api/key.h"
#include "api/spelling.h"
#include "cache/file.h"
#include "server/base/cpus.h"
#include "server/base/log.h"
#include "server/base/stop_signals.h"
#include "server/commands/batch.h"
#include "server/files/output.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    THREADS,
    FLAG_COUNT
};

static const flag flags[FLAG_COUNT] = {
    [THREADS] = CPUS_FLAG_THREADS,
};

struct exporting {
    const api_context *context;
    const char *folder;
};

static void print_notes(FILE *stream)
{
    fputs(request_list_notes, stream);
    fputs("Each goes to its path below DIR, such as "
          "DIR/v1/strip/seed=1/season=spring/SPECIES.json.\n",
          stream);
}

static bool check_request(api_problem *problem, const char *target)
{
    api_target pieces;

    api_target_split(&pieces, problem, target);
    for (const api_pair *pair = pieces.pairs; pair < pieces.pairs + pieces.pair_count; pair++) {
        bool fits = strlen(pair->name) + strlen("=") + strlen(pair->value) <= NAME_MAX;

        if (!api_signature_omits(pair->name) && (!fits || strchr(pair->value, '/'))) {
            api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
            api_text_add_format(
                &detail, "'%s' cannot name a folder, which takes at most %d bytes and no '/'.",
                pair->name, NAME_MAX);
            return false;
        }
    }
    return true;
}

static void add_lower_case(api_text *path, const char *text)
{
    for (; *text; text++)
        api_text_add_bytes(path, &(char){(char)tolower((unsigned char)*text)}, 1);
}

/*
 * The parameters keep their order, and defaults stay, because a static host answers only to the
 * path that a game builds. Such a host decodes the path before it looks for the file.
 */
static void add_path(api_text *path, const struct exporting *self, const batch_item *item)
{
    const api_request *request = &item->request;
    api_target pieces;
    api_problem problem;

    api_target_split(&pieces, &problem, item->target);
    api_text_add_format(path, "%s%s", self->folder, api_routes[request->route].head);
    for (const api_pair *pair = pieces.pairs; pair < pieces.pairs + pieces.pair_count; pair++) {
        if (api_signature_omits(pair->name))
            continue;

        api_text_add(path, "/");
        add_lower_case(path, pair->name);
        api_text_add(path, "=");
        if (api_spelling_equal(pair->name, "seed"))
            api_text_add(path, pair->value);
        else
            add_lower_case(path, pair->value);
    }

    char name[API_IMAGE_NAME_SIZE];
    api_request_image_name(name, self->context, request);
    if (item->is_pinned || *pieces.rev)
        api_text_add_format(path, "/%s", name);
    else if (*request->name)
        api_text_add_format(path, "/%s.%s", request->name, api_formats[request->format].extension);
}

/* On failure, errno says why. */
static bool write_item(const batch_item *item, const api_text *path)
{
    api_reply rendered;

    if (path->truncated || api_render(&rendered, item->renderer, &item->request) != COPPICE_OK) {
        errno = path->truncated ? ENAMETOOLONG : ENOMEM;
        return false;
    }

    output_content content = {.bytes = rendered.body, .size = rendered.size};
    bool is_written = cache_file_make_folders(path->bytes, ACCESSPERMS) &&
                      output_write(path->bytes, &content) == OUTPUT_WRITTEN;
    free(rendered.body);
    return is_written;
}

static void export_item(const batch_item *item, void *payload)
{
    char buffer[PATH_MAX];
    api_text path = api_text_begin(buffer, sizeof buffer);

    add_path(&path, payload, item);
    if (!write_item(item, &path) && batch_stop(item->batch))
        log_error("cannot write '%s': %s", path.bytes, strerror(errno));
}

static int run(const command_input *input)
{
    const char *const *words = input->arguments;
    request_list list;

    if (!words[0] || !words[1] || !*words[1] || words[2]) {
        log_error("export needs a list and a folder; try 'coppice export --help'");
        return EXIT_USAGE;
    }
    if (!request_list_read(&list, words[0], &input->context, check_request))
        return EXIT_USAGE;

    struct exporting self = {&input->context, words[1]};
    stop_signals_hold();
    size_t written = batch_run(&(batch_options){
        .list = &list,
        .context = &input->context,
        .threads = cpus_or_flag(&input->flags[THREADS]),
        .work = export_item,
        .payload = &self,
    });
    request_list_clear(&list);

    if (written > 0)
        log_info("wrote %zu file%s under '%s' (rev %s)", written, written == 1 ? "" : "s",
                 self.folder, input->context.rev);
    return written > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

const command export_command = {
    .name = "export",
    .synopsis = "coppice export [OPTION...] LIST DIR",
    .summary = "write a list of requests as files",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .draws = true,
    .print_notes = print_notes,
    .run = run,
};
