/* A weighted list of species, such as "oak:3,birch". Its names are not looked up here. */
#include "api/kinds.h"

#include <stdlib.h>
#include <string.h>

static void sowing_reset(api_options *options, const api_parameter *parameter)
{
    (void)parameter;
    options->sowing.count = 0;
}

static bool sowing_is_default(const api_options *options, const api_parameter *parameter)
{
    (void)parameter;
    return options->sowing.count == 0;
}

static bool read_entry(api_sowing *sowing, const char *entry, size_t length)
{
    size_t name_length = strcspn(entry, ":,");
    char buffer[API_TARGET_MAX + 1];
    api_text typed = api_text_begin(buffer, sizeof buffer);
    api_text_add_trimmed(&typed, entry, name_length);
    api_text name = api_text_begin(sowing->names[sowing->count], sizeof *sowing->names);
    api_spelling_add_folded(&name, typed.bytes);

    long weight = 1;
    if (name_length < length) {
        char *rest;
        weight = strtol(entry + name_length + 1, &rest, 10);
        if (rest + strspn(rest, " ") != entry + length)
            return false;
    }
    sowing->weights[sowing->count++] = (int)weight;
    return name.length > 0 && !name.truncated && weight >= 1 && weight <= COPPICE_WEIGHT_MAX;
}

static bool sowing_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    sowing_reset(options, parameter);
    for (;;) {
        size_t length = strcspn(typed, ",");
        if (options->sowing.count == COPPICE_SOWN_MAX ||
            !read_entry(&options->sowing, typed, length))
            return false;
        if (!typed[length])
            return true;
        typed += length + 1;
    }
}

static void sowing_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    (void)parameter;
    for (int i = 0; i < options->sowing.count; i++) {
        api_text_add_format(text, "%s%s", i ? "," : "", options->sowing.names[i]);
        if (options->sowing.weights[i] > 1)
            api_text_add_format(text, ":%d", options->sowing.weights[i]);
    }
}

static void sowing_describe(api_text *text, const api_parameter *parameter)
{
    (void)parameter;
    api_text_add_format(text, "1 to %d species with weights from 1 to %d, as in oak:3,birch",
                        COPPICE_SOWN_MAX, COPPICE_WEIGHT_MAX);
}

const api_kind api_kind_sowing = {
    .reset = sowing_reset,
    .is_default = sowing_is_default,
    .read = sowing_read,
    .write = sowing_write,
    .describe = sowing_describe,
};
