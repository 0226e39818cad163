#include "api/kinds.h"

#include "api/json.h"
#include "api/swatches.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* 0.00625 and 1.00625 both lie halfway between two steps, but not once they are doubles. */
#define HALFWAY_SLACK 1e-6

/* Thousandths tell any two steps apart, if there are up to 500. */
#define THOUSAND 1000

static void *field(api_options *options, const api_parameter *parameter)
{
    return (char *)options + parameter->offset;
}

static const void *value_of(const api_options *options, const api_parameter *parameter)
{
    return (const char *)options + parameter->offset;
}

static const char *text_value(const api_options *options, const api_parameter *parameter)
{
    return value_of(options, parameter);
}

static int number_value(const api_options *options, const api_parameter *parameter)
{
    return *(const int *)value_of(options, parameter);
}

static void number_set(api_options *options, const api_parameter *parameter, int number)
{
    *(int *)field(options, parameter) = number;
}

static void number_reset(api_options *options, const api_parameter *parameter)
{
    number_set(options, parameter, parameter->default_number);
}

static bool number_is_default(const api_options *options, const api_parameter *parameter)
{
    return number_value(options, parameter) == parameter->default_number;
}

/* Text */

static bool text_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    api_text text = api_text_begin(field(options, parameter), API_WORD_MAX + 1);
    api_text_add(&text, typed);
    return !text.truncated;
}

static void text_reset(api_options *options, const api_parameter *parameter)
{
    text_read(options, parameter, parameter->default_text);
}

static bool text_is_default(const api_options *options, const api_parameter *parameter)
{
    return strcmp(text_value(options, parameter), parameter->default_text) == 0;
}

static void text_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    api_text_add_encoded(text, text_value(options, parameter));
}

static void text_describe(api_text *text, const api_parameter *parameter)
{
    (void)parameter;
    api_text_add_format(text, "text of 1 to %d bytes", API_WORD_MAX);
}

static json_t *text_schema(const api_parameter *parameter)
{
    (void)parameter;
    return json_pack("{s:s, s:i, s:i}", "type", "string", "minLength", 1, "maxLength",
                     API_WORD_MAX);
}

static json_t *text_to_json(const api_options *options, const api_parameter *parameter)
{
    return json_string(text_value(options, parameter));
}

const api_kind api_kind_text = {
    .reset = text_reset,
    .is_default = text_is_default,
    .read = text_read,
    .write = text_write,
    .describe = text_describe,
    .schema = text_schema,
    .to_json = text_to_json,
};

static bool read_name(char out[API_WORD_MAX + 1], const char *typed)
{
    api_text text = api_text_begin(out, API_WORD_MAX + 1);
    api_spelling_add_folded(&text, typed);
    return text.length > 0 && !text.truncated;
}

static bool name_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    return read_name(field(options, parameter), typed);
}

const api_kind api_kind_name = {
    .reset = text_reset,
    .is_default = text_is_default,
    .read = name_read,
    .write = text_write,
    .describe = text_describe,
    .schema = text_schema,
    .to_json = text_to_json,
};

/* Whole numbers */

/* Returns what follows the number, or NULL if there is none in range. */
static const char *read_whole(int *out, const api_parameter *parameter, const char *typed)
{
    if (!isdigit((unsigned char)*typed))
        return NULL;
    char *rest;
    long number = strtol(typed, &rest, 10);
    if (*rest == '.')
        rest += 1 + strspn(rest + 1, "0");
    if (number < parameter->min || number > parameter->max)
        return NULL;
    *out = (int)number;
    return rest;
}

static bool whole_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    const char *rest = read_whole(field(options, parameter), parameter, typed);
    return rest && !*rest;
}

static void whole_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    if (number_value(options, parameter) != API_UNSET)
        api_text_add_number(text, (size_t)number_value(options, parameter));
}

static void whole_describe(api_text *text, const api_parameter *parameter)
{
    api_text_add_format(text, "a whole number from %d to %d", parameter->min, parameter->max);
}

static json_t *whole_schema(const api_parameter *parameter)
{
    return json_pack("{s:s, s:i, s:i}", "type", "integer", "minimum", parameter->min, "maximum",
                     parameter->max);
}

static json_t *whole_to_json(const api_options *options, const api_parameter *parameter)
{
    return json_integer(number_value(options, parameter));
}

const api_kind api_kind_whole = {
    .reset = number_reset,
    .is_default = number_is_default,
    .read = whole_read,
    .write = whole_write,
    .describe = whole_describe,
    .schema = whole_schema,
    .to_json = whole_to_json,
};

/* Keywords */

static bool keyword_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    for (int value = 0; value <= parameter->max; value++) {
        const api_keyword *keyword = &parameter->keywords[value];
        if (api_spelling_equal(typed, keyword->word) ||
            (keyword->synonym && api_spelling_equal(typed, keyword->synonym))) {
            number_set(options, parameter, value);
            return true;
        }
    }
    return false;
}

static void keyword_write(api_text *text, const api_options *options,
                          const api_parameter *parameter)
{
    api_text_add(text, parameter->keywords[number_value(options, parameter)].word);
}

static void keyword_describe(api_text *text, const api_parameter *parameter)
{
    size_t count = (size_t)parameter->max + 1;
    for (size_t i = 0; i < count; i++) {
        const api_keyword *keyword = &parameter->keywords[i];
        api_text_add_separator(text, i, count);
        api_text_add(text, keyword->word);
        if (keyword->synonym)
            api_text_add_format(text, " (or %s)", keyword->synonym);
    }
}

static json_t *keyword_schema(const api_parameter *parameter)
{
    json_t *words = json_array();
    for (int value = 0; value <= parameter->max; value++)
        build_append(&words, json_string(parameter->keywords[value].word));
    return json_pack("{s:s, s:o}", "type", "string", "enum", words);
}

static void keyword_offer(api_guess *guess, const api_parameter *parameter)
{
    for (int value = 0; value <= parameter->max; value++) {
        const api_keyword *keyword = &parameter->keywords[value];
        api_guess_consider(guess, keyword->word);
        if (keyword->synonym)
            api_guess_consider(guess, keyword->synonym);
    }
}

static json_t *keyword_to_json(const api_options *options, const api_parameter *parameter)
{
    return json_string(parameter->keywords[number_value(options, parameter)].word);
}

const api_kind api_kind_keyword = {
    .reset = number_reset,
    .is_default = number_is_default,
    .read = keyword_read,
    .write = keyword_write,
    .describe = keyword_describe,
    .schema = keyword_schema,
    .to_json = keyword_to_json,
    .offer = keyword_offer,
};

/* Decimals */

bool api_decimal_read(double *out, const char *typed)
{
    /* Scripts print small numbers with an exponent. Hex, "inf" and "nan" are no decimals. */
    if (typed[strspn(typed, "0123456789+-.eE")])
        return false;
    char *rest;
    *out = strtod(typed, &rest);
    return rest != typed && !*rest && isfinite(*out);
}

static int nearest_step(double share, int steps)
{
    return (int)(share * steps + 0.5 + HALFWAY_SLACK);
}

static void write_step(api_text *text, int step, int steps)
{
    if (step >= 0)
        api_text_add_fraction(text, (size_t)((THOUSAND * step + steps / 2) / steps), THOUSAND);
}

/* Shares */

static bool share_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    double share;
    if (!api_decimal_read(&share, typed) || share < 0 || share > 1)
        return false;
    number_set(options, parameter, nearest_step(share, parameter->max));
    return true;
}

static void share_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    write_step(text, number_value(options, parameter), parameter->max);
}

static void share_describe(api_text *text, const api_parameter *parameter)
{
    api_text_add_format(text, "a decimal from 0 to 1, which is rounded to 1/%d", parameter->max);
}

static json_t *share_schema(const api_parameter *parameter)
{
    (void)parameter;
    return json_pack("{s:s, s:i, s:i}", "type", "number", "minimum", 0, "maximum", 1);
}

const api_kind api_kind_share = {
    .reset = number_reset,
    .is_default = number_is_default,
    .read = share_read,
    .write = share_write,
    .describe = share_describe,
    .schema = share_schema,
};

/* Cycles */

static bool cycle_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    double turns;
    if (!api_decimal_read(&turns, typed))
        return false;
    int steps = parameter->max + 1;
    number_set(options, parameter, nearest_step(turns - floor(turns), steps) % steps);
    return true;
}

static void cycle_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    write_step(text, number_value(options, parameter), parameter->max + 1);
}

static void cycle_describe(api_text *text, const api_parameter *parameter)
{
    api_text_add_format(text, "a decimal such as 0.25, which wraps at 1 and is rounded to 1/%d",
                        parameter->max + 1);
}

static json_t *cycle_schema(const api_parameter *parameter)
{
    (void)parameter;
    return json_pack("{s:s}", "type", "number");
}

const api_kind api_kind_cycle = {
    .reset = number_reset,
    .is_default = number_is_default,
    .read = cycle_read,
    .write = cycle_write,
    .describe = cycle_describe,
    .schema = cycle_schema,
};

/* Colours */

static void color_reset(api_options *options, const api_parameter *parameter)
{
    *(coppice_color *)field(options, parameter) = api_color_unpack(parameter->default_number);
}

static bool color_is_default(const api_options *options, const api_parameter *parameter)
{
    coppice_color usual = api_color_unpack(parameter->default_number);
    return memcmp(value_of(options, parameter), &usual, sizeof usual) == 0;
}

static bool color_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    const char *rest = api_color_read(field(options, parameter), typed);
    return rest && !*rest;
}

static void color_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    api_color_write(text, *(const coppice_color *)value_of(options, parameter));
}

static void color_describe(api_text *text, const api_parameter *parameter)
{
    (void)parameter;
    api_text_add(text, "a hex colour such as 1a2b3c");
}

static json_t *color_schema(const api_parameter *parameter)
{
    (void)parameter;
    return json_pack("{s:s, s:s, s:s}", "type", "string", "format", "color", "pattern",
                     "^#?([0-9A-Fa-f]{3}){1,2}$");
}

const api_kind api_kind_color = {
    .reset = color_reset,
    .is_default = color_is_default,
    .read = color_read,
    .write = color_write,
    .describe = color_describe,
    .schema = color_schema,
};

/* Palettes */

static void palette_reset(api_options *options, const api_parameter *parameter)
{
    api_named_palette *palette = field(options, parameter);
    palette->name[0] = '\0';
    palette->swatches.count = 0;
}

static bool palette_is_default(const api_options *options, const api_parameter *parameter)
{
    const api_named_palette *palette = value_of(options, parameter);
    return palette->swatches.count == 0;
}

static bool palette_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    api_named_palette *palette = field(options, parameter);
    if (strchr(typed, ','))
        return api_swatches_read(&palette->swatches, typed);
    return read_name(palette->name, typed);
}

static void palette_write(api_text *text, const api_options *options,
                          const api_parameter *parameter)
{
    const api_named_palette *palette = value_of(options, parameter);
    api_text_add_encoded(text, palette->name);
    for (int i = 0; !*palette->name && i < palette->swatches.count; i++) {
        api_text_add(text, i > 0 ? "," : "");
        api_color_write(text, palette->swatches.colors[i]);
    }
}

static void palette_describe(api_text *text, const api_parameter *parameter)
{
    (void)parameter;
    api_text_add_format(text,
                        "a palette's name, or %d to %d different hex colours as in 1a2b3c,f0e0d0",
                        COPPICE_SWATCHES_MIN, COPPICE_SWATCHES_MAX);
}

const api_kind api_kind_palette = {
    .reset = palette_reset,
    .is_default = palette_is_default,
    .read = palette_read,
    .write = palette_write,
    .describe = palette_describe,
};

/* Sizes */

static void size_reset(api_options *options, const api_parameter *parameter)
{
    *(api_size *)field(options, parameter) = (api_size){0};
}

static bool size_is_default(const api_options *options, const api_parameter *parameter)
{
    const api_size *size = value_of(options, parameter);
    return size->width == 0;
}

static bool size_read(api_options *options, const api_parameter *parameter, const char *typed)
{
    api_size *size = field(options, parameter);
    const char *rest = read_whole(&size->width, parameter, typed);
    if (!rest)
        return false;
    rest += strspn(rest, " ");
    if (tolower((unsigned char)*rest++) != 'x')
        return false;
    rest = read_whole(&size->height, parameter, rest + strspn(rest, " "));
    return rest && !*rest;
}

static void size_write(api_text *text, const api_options *options, const api_parameter *parameter)
{
    const api_size *size = value_of(options, parameter);
    if (size->width > 0)
        api_text_add_format(text, "%dx%d", size->width, size->height);
}

static void size_describe(api_text *text, const api_parameter *parameter)
{
    api_text_add_format(text, "a width and height such as 96x128, each from %d to %d",
                        parameter->min, parameter->max);
}

static json_t *size_schema(const api_parameter *parameter)
{
    (void)parameter;
    return json_pack("{s:s, s:s}", "type", "string", "pattern", "^[0-9]+[xX][0-9]+$");
}

const api_kind api_kind_size = {
    .reset = size_reset,
    .is_default = size_is_default,
    .read = size_read,
    .write = size_write,
    .describe = size_describe,
    .schema = size_schema,
};
