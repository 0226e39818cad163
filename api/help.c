#include "api/help.h"

#include "api/kinds.h"
#include "api/tuning.h"

#include <string.h>

#define NAME_COLUMNS 12
#define TEXT_COLUMNS 64

static void describe(api_text *text, const api_parameter *parameter)
{
    api_text_add_format(text, "%s Takes ", parameter->summary);
    parameter->kind->describe(text, parameter);

    char buffer[API_WORD_MAX + 1];
    api_text value = api_text_begin(buffer, sizeof buffer);
    api_parameter_write_default(&value, parameter);
    if (value.length > 0)
        api_text_add_format(text, "; %s by default", value.bytes);
    api_text_add(text, ".");
}

/* How much of `words` goes on one line. */
static size_t line_length(const char *words)
{
    if (strlen(words) <= TEXT_COLUMNS)
        return strlen(words);
    const char *space = memrchr(words, ' ', TEXT_COLUMNS + 1);
    return space ? (size_t)(space - words) : TEXT_COLUMNS;
}

static void print_entry(FILE *stream, const char *name, const char *words)
{
    while (*words) {
        size_t length = line_length(words);
        fprintf(stream, "  %-*s %.*s\n", NAME_COLUMNS, name, (int)length, words);
        words += length + strspn(words + length, " ");
        name = "";
    }
}

void api_help_print(FILE *stream)
{
    for (size_t i = 0; i < api_parameter_count; i++) {
        char buffer[API_DETAIL_SIZE];
        api_text words = api_text_begin(buffer, sizeof buffer);
        describe(&words, &api_parameters[i]);
        print_entry(stream, api_parameters[i].name, words.bytes);
    }
    print_entry(stream, API_TUNING_NAME, API_TUNING_SUMMARY);
}
