/* What can be asked of any field table, or of one row. */
#include "core/base/error.h"
#include "core/species/fields.h"
#include "core/species/species.h"

/* Six decimals are finer than any pixel, and leave no number whose inverse overflows. */
#define STEPS_PER_UNIT 1e6

const struct field *field_seek(const struct field *fields, const char *name)
{
    size_t length = strlen(name);
    for (const struct field *field = fields; field->name; field++) {
        if (*field->name == *name && strncmp(field->name, name, length) == 0 &&
            (field->name[length] == '\0' || field->name[length] == '.'))
            return field;
    }
    return NULL;
}

const struct field *field_find(const struct field *fields, const char *name)
{
    const struct field *field = field_seek(fields, name);
    return field && strcmp(field->name, name) == 0 ? field : NULL;
}

void fields_list_members(const struct field *fields, const char *group, coppice_error *error)
{
    size_t start = strlen(group);
    const char *previous = "";
    for (const struct field *field = fields; field->name; field++) {
        if (strncmp(field->name, group, start) != 0)
            continue;
        const char *member = field->name + start;
        size_t length = strcspn(member, ".");
        if (strncmp(member, previous, length + 1) != 0)
            error_add_choice(error, member, length);
        previous = member;
    }
}

size_t field_size(const struct field *field)
{
    static const size_t SIZES[] = {
        [FIELD_NUMBER] = sizeof(float),
        [FIELD_TEXT] = sizeof(const char *),
        [FIELD_KEYWORD] = sizeof(int),
        [FIELD_RAMP] = sizeof(struct ramp),
        [FIELD_CURVE] = sizeof(struct curve),
        [FIELD_PATTERN] = sizeof(const struct pattern *),
        [FIELD_GRAMMAR] = sizeof(const struct grammar *),
    };
    return SIZES[field->type];
}

/* Never gives a negative zero. */
static double nearest_step(double number, double steps_per_unit)
{
    return floor(number * steps_per_unit + 0.5) / steps_per_unit;
}

bool field_take_number(float *out, const struct field *field, double number)
{
    *out = (float)nearest_step(number, STEPS_PER_UNIT);
    return (float)number >= field->least && (float)number <= field->most;
}

double field_decimal(float value)
{
    double steps = 1;
    while (steps < STEPS_PER_UNIT && (float)nearest_step(value, steps) != value)
        steps *= 10;
    return nearest_step(value, steps);
}
