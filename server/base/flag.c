#include "server/base/flag.h"

#include "server/base/log.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNIT_STEP 1024

static const struct unit {
    const char *letter;
    const char *name;
} units[] = {{"", "B"}, {"K", "KiB"}, {"M", "MiB"}, {"G", "GiB"}, {"T", "TiB"}};

#define UNIT_COUNT (sizeof units / sizeof *units)

/* 0 when the suffix is no unit. */
static unsigned long long unit_size(const char *suffix)
{
    unsigned long long size = 1;

    for (size_t i = 0; i < UNIT_COUNT; i++, size *= UNIT_STEP) {
        if (strcasecmp(suffix, units[i].letter) == 0 || strcasecmp(suffix, units[i].name) == 0)
            return size;
    }
    return 0;
}

static bool parse_number(size_t *out, const flag *spec, const char *text)
{
    char *suffix;

    /* strtoull would take a minus sign, and wrap. */
    if (!isdigit((unsigned char)*text))
        return false;

    errno = 0;
    unsigned long long count = strtoull(text, &suffix, 10);
    if (errno != 0 || (*suffix && spec->kind != FLAG_BYTES))
        return false;

    unsigned long long unit = unit_size(suffix);
    if (unit == 0 || count > spec->max / unit)
        return false;

    *out = count * unit;
    return *out >= spec->min;
}

bool flag_parse(flag_value *out, const flag *spec, const char *text)
{
    *out = (flag_value){.text = text};
    return spec->kind == FLAG_TEXT ? *text != '\0' : parse_number(&out->number, spec, text);
}

bool flag_is_none(const char *text)
{
    return text && strcasecmp(text, "none") == 0;
}

/* Divides `bytes` by the largest unit that goes into it, and returns that unit's letter. */
static const char *reduce(size_t *bytes)
{
    size_t unit = 0;

    for (; *bytes > 0 && *bytes % UNIT_STEP == 0 && unit + 1 < UNIT_COUNT; unit++)
        *bytes /= UNIT_STEP;
    return units[unit].letter;
}

void flag_complain(const flag *spec, const char *origin, const char *text)
{
    size_t min = spec->min;
    size_t max = spec->max;

    if (spec->kind == FLAG_TEXT) {
        log_error("%s must not be empty", origin);
    } else if (spec->kind == FLAG_NUMBER) {
        log_error("%s must be a whole number from %zu to %zu, not '%s'", origin, min, max, text);
    } else {
        const char *min_unit = reduce(&min);
        const char *max_unit = reduce(&max);
        log_error("%s must be a size such as 512M, from %zu%s to %zu%s, not '%s'", origin, min,
                  min_unit, max, max_unit, text);
    }
}

void flag_variable(char out[FLAG_VARIABLE_SIZE], const flag *spec)
{
    snprintf(out, FLAG_VARIABLE_SIZE, "COPPICE_%s", spec->name);
    for (char *c = out; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
}
