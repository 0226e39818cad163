#include "server/files/request_list.h"

#include "server/base/log.h"
#include "server/files/expansion.h"
#include "server/files/lines.h"
#include "server/files/target.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 256
#define BLANKS         " \t"

const char request_list_notes[] =
    "LIST is a file, or - for standard input, with a request on each line.\n"
    "The species, seed, size, season, age, decay and damage may be lists:\n"
    "  /v1/strip/SPECIES.json?seed=1..8&season=all\n"
    "  SPECIES,SPECIES size=32,64    # a comment\n"
    "  all size=16\n";

struct reading {
    request_list *list;
    const api_context *context;
    request_check *check;
    expansion expansion;
    api_problem problem;
};

/* Tidying a line */

static char *without_comment(char *text)
{
    for (char *mark = text; (mark = strchr(mark, '#')); mark++) {
        if (mark == text || isblank((unsigned char)mark[-1])) {
            *mark = '\0';
            break;
        }
    }
    return lines_trim(text);
}

/* Spreadsheets add them, and so do people who have typed the line in a shell. */
static char *without_quotes(char *text)
{
    size_t length = strlen(text);

    if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return lines_trim(text + 1);
}

static bool joins(char letter)
{
    return letter && strchr(",=&.", letter);
}

/* Blanks vanish beside punctuation, stay within a species' name, and otherwise become tabs. */
static void part_words(char *text)
{
    char *out = text;
    bool is_in_name = true;

    for (const char *in = text; *in;) {
        size_t blanks = strspn(in, BLANKS);
        if (blanks == 0) {
            is_in_name &= *in != '=';
            *out++ = *in++;
            continue;
        }

        in += blanks;
        if (joins(out[-1]) || joins(*in))
            continue;

        const char *after_word = in + strcspn(in, BLANKS "=?");
        is_in_name &= after_word[strspn(after_word, BLANKS)] != '=';
        *out++ = is_in_name ? ' ' : '\t';
    }
    *out = '\0';
}

/* Collecting its requests */

static bool append(request_list *list, const char *target)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? 2 * list->capacity : FIRST_CAPACITY;
        char **targets = reallocarray(list->targets, capacity, sizeof *targets);
        if (!targets)
            return false;
        *list = (request_list){targets, list->count, capacity};
    }

    char *copy = strdup(target);
    if (copy)
        list->targets[list->count++] = copy;
    return copy != NULL;
}

static bool add_request(const char *text, void *payload)
{
    struct reading *self = payload;
    const char *words[API_PARAMETERS_MAX + 2] = {0};
    char target[TARGET_SIZE];
    api_request request;

    char *copy = strdup(text);
    char *rest = copy;
    for (size_t i = 0; rest && i < API_PARAMETERS_MAX; i++)
        words[i] = strsep(&rest, "\t");
    words[API_PARAMETERS_MAX] = rest;

    self->problem = (api_problem){.detail = "out of memory"};
    bool is_added =
        copy && target_read(&request, target, &self->problem, self->context, words, "") &&
        (!self->check || self->check(&self->problem, target)) && append(self->list, target);
    free(copy);
    return is_added;
}

static bool read_line(const line *each, void *payload)
{
    struct reading *self = payload;
    char *text = without_quotes(without_comment(each->text));

    part_words(text);
    if (strstr(text, "=\"") || strstr(text, "='")) {
        log_error("%s:%d: write a value without quotes; in a path, a space is %%20", each->path,
                  each->number);
        return false;
    }
    if (!*text || expansion_run(&self->expansion, text))
        return true;

    log_error("%s:%d: %s", each->path, each->number, self->problem.detail);
    return false;
}

bool request_list_read(request_list *out, const char *path, const api_context *context,
                       request_check *check)
{
    struct reading self = {.list = out, .context = context, .check = check};

    *out = (request_list){0};
    self.expansion =
        (expansion){context->catalog, EXPANSION_ROOM, &self.problem, add_request, &self};
    if (!lines_read(path, read_line, &self))
        request_list_clear(out);
    else if (out->count == 0)
        log_error("%s holds no request", path);
    return out->count > 0;
}

void request_list_clear(request_list *self)
{
    while (self->count > 0)
        free(self->targets[--self->count]);
    free(self->targets);
    *self = (request_list){0};
}
