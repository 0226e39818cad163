#include "core/species/record.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/base/error.h"
#include "core/species/species.h"

#define HEX_DIGITS   "0123456789abcdefABCDEF"
#define COLOR_DIGITS 6

static void *member_of(const struct record *record, const struct field *field)
{
    return (char *)record->base + field->offset;
}

static bool take_number(float *out, const struct field *field, const json_t *value)
{
    return json_is_number(value) && field_take_number(out, field, json_number_value(value));
}

static coppice_status read_number(float *out, const struct field *field, const json_t *value,
                                  coppice_error *error)
{
    if (take_number(out, field, value))
        return COPPICE_OK;
    return error_invalid(error, "must be a number from %g to %g%s", field->least, field->most,
                         json_is_string(value) ? ", without quotes" : "");
}

static coppice_status read_text(const char **out, const json_t *value, coppice_error *error)
{
    *out = json_string_value(value);
    bool is_line = *out && **out;
    for (const char *letter = *out; is_line && *letter; letter++)
        is_line = (unsigned char)*letter >= ' ';
    return is_line ? COPPICE_OK : error_invalid(error, "must be one line of text");
}

static coppice_status read_keyword(int *out, const struct field *field, const json_t *value,
                                   coppice_error *error)
{
    for (*out = 0; json_is_string(value) && field->keywords[*out]; ++*out) {
        if (strcmp(json_string_value(value), field->keywords[*out]) == 0)
            return COPPICE_OK;
    }
    error_invalid(error, "must be one of:");
    for (const char *const *word = field->keywords; *word; word++)
        error_add_choice(error, *word, strlen(*word));
    return COPPICE_INVALID;
}

static bool parse_ramp(struct ramp *out, int tones, const char *text)
{
    for (int tone = RAMP_TONES - tones; tone < RAMP_TONES; tone++) {
        text += strspn(text, " #");
        if (strspn(text, HEX_DIGITS) != COLOR_DIGITS)
            return false;
        unsigned long rgb = strtoul(text, NULL, 16);
        out->tones[tone] = (coppice_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
        text += COLOR_DIGITS;
    }
    out->given = true;
    return text[strspn(text, " ")] == '\0';
}

static coppice_status read_ramp(struct ramp *out, const struct field *field, const json_t *value,
                                coppice_error *error)
{
    if (!json_is_string(value) || !parse_ramp(out, field->tones, json_string_value(value)))
        return error_invalid(error, "must be %d hex colours, dark to light, parted by spaces",
                             field->tones);
    return COPPICE_OK;
}

static coppice_status read_curve(struct curve *out, const json_t *value, coppice_error *error)
{
    static const struct field SHARE = {.least = 0, .most = 1};
    size_t count = json_array_size(value);
    bool valid = count >= 2 && count <= CURVE_POINTS_MAX;
    for (size_t i = 0; valid && i < count; i++)
        valid = take_number(&out->values[i], &SHARE, json_array_get(value, i));
    if (!valid)
        return error_invalid(error, "must list 2 to %d numbers from 0 to 1", CURVE_POINTS_MAX);
    out->count = (int)count;
    return COPPICE_OK;
}

static coppice_status read_pattern(const struct pattern **out, const struct pattern_set *patterns,
                                   const json_t *value, coppice_error *error)
{
    *out = json_is_string(value) ? pattern_find(patterns, json_string_value(value)) : NULL;
    if (*out)
        return COPPICE_OK;
    error_invalid(error, "must be the id of a pattern:");
    for (size_t i = 0; i < patterns->count; i++)
        error_add_choice(error, patterns->patterns[i].id, strlen(patterns->patterns[i].id));
    return COPPICE_INVALID;
}

static coppice_status read_grammar(const struct grammar **out, struct arena *arena,
                                   const json_t *value, coppice_error *error)
{
    struct grammar *grammar = arena_take(arena, 1, sizeof *grammar);
    *out = grammar;
    return grammar ? grammar_compile(grammar, value, error) : error_no_memory(error);
}

static coppice_status read_field(const struct record *record, const struct field *field,
                                 const json_t *value, coppice_error *error)
{
    void *member = member_of(record, field);
    switch (field->type) {
    case FIELD_NUMBER:
        return read_number(member, field, value, error);
    case FIELD_TEXT:
        return read_text(member, value, error);
    case FIELD_KEYWORD:
        return read_keyword(member, field, value, error);
    case FIELD_RAMP:
        return read_ramp(member, field, value, error);
    case FIELD_CURVE:
        return read_curve(member, value, error);
    case FIELD_PATTERN:
        return read_pattern(member, record->stock->patterns, value, error);
    case FIELD_GRAMMAR:
        return read_grammar(member, record->stock->arena, value, error);
    }
    abort();
}

static bool is_set(const struct record *record, const struct field *field)
{
    const void *member = member_of(record, field);
    switch (field->type) {
    case FIELD_TEXT:
        return *(const char *const *)member != NULL;
    case FIELD_PATTERN:
        return *(const struct pattern *const *)member != NULL;
    case FIELD_RAMP:
        return ((const struct ramp *)member)->given;
    case FIELD_CURVE:
        return ((const struct curve *)member)->count > 0;
    default:
        return true;
    }
}

bool record_knows(const struct record *record, const char *name)
{
    return field_seek(record->fields, name) != NULL;
}

void record_set_defaults(const struct record *record)
{
    for (const struct field *field = record->fields; field->name; field++) {
        if (field->type == FIELD_NUMBER)
            *(float *)member_of(record, field) = field->usual;
    }
}

void record_hold_to_ranges(const struct record *record)
{
    for (const struct field *field = record->fields; field->name; field++) {
        float *number = member_of(record, field);
        if (field->type == FIELD_NUMBER)
            *number = clamp(*number, field->least, field->most);
    }
}

/* Lists the members of the innermost group that the name is right about. */
static coppice_status refuse_name(const struct record *record, const char *name,
                                  coppice_error *error)
{
    char group[COPPICE_PATH_SIZE];
    (void)snprintf(group, sizeof group, "%s", name);
    char *dot;
    while ((dot = strrchr(group, '.'))) {
        *dot = '\0';
        if (record_knows(record, group) && !field_find(record->fields, group))
            break;
    }
    (void)snprintf(group, sizeof group, "%.*s", dot ? (int)(dot + 1 - group) : 0, name);

    error_invalid(error, "%s: no such field; use:", name);
    fields_list_members(record->fields, group, error);
    return COPPICE_INVALID;
}

coppice_status record_set(const struct record *record, const char *name, json_t *value,
                          coppice_error *error)
{
    const struct field *field = field_seek(record->fields, name);
    if (!field)
        return refuse_name(record, name, error);
    if (strcmp(field->name, name) == 0)
        return error_within(error, name, read_field(record, field, value, error));

    /* No member of a group comes before its first. */
    return record_set_all(&(struct record){record->base, field, record->stock}, name, value, error);
}

coppice_status record_set_all(const struct record *record, const char *group, json_t *object,
                              coppice_error *error)
{
    if (!json_is_object(object))
        return error_invalid(error, "%s%smust be an object", group, *group ? ": " : "");

    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        char name[COPPICE_PATH_SIZE];
        (void)snprintf(name, sizeof name, "%s%s%s", group, *group ? "." : "", key);
        coppice_status status = record_set(record, name, value, error);
        if (status != COPPICE_OK)
            return status;
    }
    return COPPICE_OK;
}

coppice_status record_check(const struct record *record, coppice_error *error)
{
    for (const struct field *field = record->fields; field->name; field++) {
        if (field->required && !is_set(record, field))
            return error_invalid(error, "%s: is required", field->name);
    }
    return COPPICE_OK;
}
