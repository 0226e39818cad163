#include "api/lists.h"

#include "api/kinds.h"
#include "api/refusals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RANGE_MARK   ".."
#define RANGE_DIGITS 9
#define ITEM_SIZE    (API_TARGET_MAX + 1)

/* "all" is for keywords, and for numbers that have no more values than this. */
#define ALL_MAX 8

/* What stands between two commas: one value, or a run of them. */
typedef struct {
    char text[ITEM_SIZE];
    enum {
        ONE_VALUE,
        NUMBERS,
        KEYWORDS,
        BAD_RANGE
    } sort;
    long first;
    long count;
} entry;

/* Only the plain spelling counts, since "07" and "7" are different seeds. */
static bool read_whole(long *out, const char *typed)
{
    char spelled[RANGE_DIGITS + 2];
    *out = strtol(typed, NULL, 10);
    int length = snprintf(spelled, sizeof spelled, "%ld", *out);
    return length < (int)sizeof spelled && strcmp(spelled, typed) == 0;
}

static void copy_trimmed(char out[ITEM_SIZE], const char *from, size_t length)
{
    api_text text = api_text_begin(out, ITEM_SIZE);
    api_text_add_trimmed(&text, from, length);
}

static void read_range(entry *out, const char *mark)
{
    char end[ITEM_SIZE];
    long last = 0;
    copy_trimmed(end, out->text, (size_t)(mark - out->text));
    bool is_sound = read_whole(&out->first, end);

    mark += strlen(RANGE_MARK);
    copy_trimmed(end, mark, strlen(mark));
    is_sound = is_sound && read_whole(&last, end) && last >= out->first;
    out->sort = is_sound ? NUMBERS : BAD_RANGE;
    out->count = is_sound ? last - out->first + 1 : 1;
}

/* Returns the rest of the list, or NULL after its last entry. */
static const char *read_entry(entry *out, const api_parameter *parameter, const char *list)
{
    size_t length = strcspn(list, ",");
    copy_trimmed(out->text, list, length);
    out->sort = ONE_VALUE;
    out->first = parameter->min;
    out->count = 1;

    long values = parameter->max - parameter->min + 1;
    const char *mark = strstr(out->text, RANGE_MARK);
    if (mark) {
        read_range(out, mark);
    } else if (values > 1 && values <= ALL_MAX && api_spelling_equal(out->text, "all")) {
        out->sort = parameter->keywords ? KEYWORDS : NUMBERS;
        out->count = values;
    }
    return list[length] ? list + length + 1 : NULL;
}

static const char *item_of(entry *run, const api_parameter *parameter, long index)
{
    if (run->sort == KEYWORDS)
        return parameter->keywords[index].word;
    if (run->sort == NUMBERS)
        snprintf(run->text, sizeof run->text, "%ld", run->first + index);
    return run->text;
}

void api_lists_reset(api_lists *lists)
{
    memset(lists->count, 0, sizeof lists->count);
    lists->used = 0;
}

static bool check_entry(entry *run, api_problem *problem, const api_parameter *parameter)
{
    if (run->sort == BAD_RANGE) {
        api_refuse_range(problem, parameter, run->text);
        return false;
    }
    api_options scratch;
    for (long i = 0; i < run->count; i++) {
        const char *item = item_of(run, parameter, i);
        if (!*item || !parameter->kind->read(&scratch, parameter, item)) {
            api_refuse_value(problem, parameter, item);
            return false;
        }
    }
    return true;
}

bool api_lists_add(api_lists *lists, api_problem *problem, const api_parameter *parameter,
                   const char *typed)
{
    size_t size = strlen(typed) + 1;
    long count = 0;
    entry run;
    for (const char *rest = typed; rest; count += run.count) {
        rest = read_entry(&run, parameter, rest);
        if (count + run.count > API_SPRITES_MAX) {
            api_refuse_count(problem);
            return false;
        }
        if (!check_entry(&run, problem, parameter))
            return false;
    }

    /* There is room, because the values of one target are shorter than it. */
    size_t row = (size_t)(parameter - api_parameters);
    memcpy(lists->text + lists->used, typed, size);
    lists->start[row] = (uint16_t)lists->used;
    lists->count[row] = (uint16_t)count;
    lists->used += size;
    return true;
}

int api_lists_product(const api_lists *lists)
{
    int product = 1;
    for (size_t row = 0; row < api_parameter_count && product <= API_SPRITES_MAX; row++)
        product *= lists->count[row] ? lists->count[row] : 1;
    return product;
}

void api_lists_choose_item(const api_lists *lists, api_options *options,
                           const api_parameter *parameter, long index)
{
    size_t row = (size_t)(parameter - api_parameters);
    entry run;
    const char *rest = read_entry(&run, parameter, lists->text + lists->start[row]);
    while (rest && index >= run.count) {
        index -= run.count;
        rest = read_entry(&run, parameter, rest);
    }
    parameter->kind->read(options, parameter, item_of(&run, parameter, index));
}

void api_lists_choose(const api_lists *lists, api_options *options, int combination)
{
    for (size_t row = api_parameter_count; row-- > 0;) {
        int count = lists->count[row];
        if (count > 0) {
            api_lists_choose_item(lists, options, &api_parameters[row], combination % count);
            combination /= count;
        }
    }
}

void api_lists_write(api_text *text, const api_lists *lists, const api_parameter *parameter)
{
    size_t row = (size_t)(parameter - api_parameters);
    bool was_whole = false;
    bool in_run = false;
    long previous = 0;

    for (int i = 0; i < lists->count[row]; i++) {
        api_options options;
        char buffer[ITEM_SIZE];
        api_text item = api_text_begin(buffer, sizeof buffer);
        api_lists_choose_item(lists, &options, parameter, i);
        parameter->kind->write(&item, &options, parameter);

        long number;
        bool is_whole = read_whole(&number, item.bytes);
        bool follows = is_whole && was_whole && number == previous + 1;
        if (in_run && !follows)
            api_text_add_format(text, RANGE_MARK "%ld", previous);
        if (!follows)
            api_text_add_format(text, "%s%s", i ? "," : "", item.bytes);
        in_run = follows;
        was_whole = is_whole;
        previous = number;
    }
    if (in_run)
        api_text_add_format(text, RANGE_MARK "%ld", previous);
}
