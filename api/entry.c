#include "api/entry.h"

#include "api/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RANGE_DIGITS 9

/* "all" is for keywords, and for numbers that have no more values than this. */
#define ALL_MAX 8

bool api_entry_read_whole(long *out, const char *typed)
{
    char spelled[RANGE_DIGITS + 2];
    *out = strtol(typed, NULL, 10);
    int length = snprintf(spelled, sizeof spelled, "%ld", *out);
    return length < (int)sizeof spelled && strcmp(spelled, typed) == 0;
}

static void copy_trimmed(char out[API_ENTRY_SIZE], const char *from, size_t length)
{
    api_text text = api_text_begin(out, API_ENTRY_SIZE);
    api_text_add_trimmed(&text, from, length);
}

static void read_range(api_entry *out, const char *mark)
{
    char end[API_ENTRY_SIZE];
    long last = 0;
    copy_trimmed(end, out->text, (size_t)(mark - out->text));
    bool is_sound = api_entry_read_whole(&out->first, end);

    mark += strlen(API_RANGE_MARK);
    copy_trimmed(end, mark, strlen(mark));
    is_sound = is_sound && api_entry_read_whole(&last, end) && last >= out->first;
    out->sort = is_sound ? API_ENTRY_NUMBERS : API_ENTRY_BAD_RANGE;
    out->count = is_sound ? last - out->first + 1 : 1;
}

const char *api_entry_read(api_entry *out, const api_parameter *parameter, const char *list)
{
    size_t length = strcspn(list, ",");
    copy_trimmed(out->text, list, length);
    out->sort = API_ENTRY_ONE_VALUE;
    out->first = parameter->min;
    out->count = 1;

    long values = parameter->max - parameter->min + 1;
    const char *mark = strstr(out->text, API_RANGE_MARK);
    if (mark) {
        read_range(out, mark);
    } else if (values > 1 && values <= ALL_MAX && api_spelling_equal(out->text, "all")) {
        out->sort = parameter->keywords ? API_ENTRY_KEYWORDS : API_ENTRY_NUMBERS;
        out->count = values;
    }
    return list[length] ? list + length + 1 : NULL;
}

const char *api_entry_item(api_entry *entry, const api_parameter *parameter, long index)
{
    if (entry->sort == API_ENTRY_KEYWORDS)
        return parameter->keywords[index].word;
    if (entry->sort == API_ENTRY_NUMBERS)
        snprintf(entry->text, sizeof entry->text, "%ld", entry->first + index);
    return entry->text;
}
