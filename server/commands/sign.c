#include "server/commands/sign.h"

#include "api/key.h"
#include "server/base/log.h"
#include "server/files/secrets.h"
#include "server/files/target.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIGNING_KEY_FILE,
    FLAG_COUNT
};

static const flag flags[FLAG_COUNT] = {
    [SIGNING_KEY_FILE] = SECRETS_FLAG_KEY_FILE,
};

static void print_notes(FILE *stream)
{
    fputs("Prints the request in path form, signed with the first key.\n"
          "Each option is also an environment variable, as for 'coppice serve'.\n"
          "\n"
          "Examples:\n"
          "  coppice sign 'https://cdn.example.com/v1/strip/SPECIES.png?seed=7'\n"
          "  coppice sign SPECIES seed=7 size=96\n",
          stream);
}

/* The one spelling leaves out the rev, which must stay or the URL would be cached differently. */
static void print_file(const char *file, const api_context *context, const api_request *request)
{
    char buffer[API_TARGET_MAX];
    api_text rev = api_text_begin(buffer, sizeof buffer);
    char image[API_IMAGE_NAME_SIZE];

    api_text_add_encoded(&rev, request->options.rev);
    api_request_image_name(image, context, request);
    if (rev.length == 0)
        puts(request->rev == API_REV_CURRENT ? image : file);
    else if (*request->name)
        printf("rev=%s/%s\n", rev.bytes, file);
    else
        printf("%s?rev=%s\n", file, rev.bytes);
}

/* The origin and any proxy's prefix are printed as they came. */
static int print_signed(const command_input *input, const api_request *request,
                        const api_signing_key *key)
{
    const char *url = input->arguments[0];
    char path[API_PATH_SIZE];

    api_request_path(path, request, key);

    const char *file = strrchr(path, '/') + 1;
    printf("%.*s%.*s", (int)target_prefix_length(url), url, (int)(file - path), path);
    print_file(file, &input->context, request);
    return EXIT_SUCCESS;
}

static int run(const command_input *input)
{
    char target[TARGET_SIZE];
    api_keyring keyring;
    api_request request;
    api_problem problem;

    if (!input->arguments[0]) {
        log_error("sign needs a URL, a path or a species; try 'coppice sign --help'");
        return EXIT_USAGE;
    }
    if (!target_read(&request, target, &problem, &input->context, input->arguments, "")) {
        log_error("%s", problem.detail);
        return EXIT_USAGE;
    }
    if (!secrets_read_keys(&keyring, input->flags[SIGNING_KEY_FILE].text))
        return EXIT_FAILURE;
    if (keyring.count == 0) {
        log_error("sign needs a key; give --signing-key-file or set " SECRETS_KEYS_VARIABLE);
        return EXIT_USAGE;
    }
    return print_signed(input, &request, &keyring.keys[0]);
}

const command sign_command = {
    .name = "sign",
    .synopsis = "coppice sign [OPTION...] URL|SPECIES [NAME=VALUE...]",
    .summary = "add a signature to a URL",
    .flags = flags,
    .flag_count = FLAG_COUNT,
    .draws = true,
    .reads_environment = true,
    .print_notes = print_notes,
    .run = run,
};
