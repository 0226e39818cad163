#ifndef TESTS_SUPPORT_SCRAMBLE_H
#define TESTS_SUPPORT_SCRAMBLE_H

#include "core/base/random.h"
#include "core/species/fields.h"

/* Gives half of the fields a random value, most often one at an end of its range. */
static inline void scramble(void *record, const struct field *fields, struct random *random)
{
    for (const struct field *field = fields; field->name; field++) {
        void *member = (char *)record + field->offset;
        if (random_chance(random, 0.5f))
            continue;
        if (field->type == FIELD_NUMBER) {
            float value = mix(field->least, field->most, random_between(random, -1, 2));
            *(float *)member = clamp(value, field->least, field->most);
        } else if (field->type == FIELD_KEYWORD) {
            int count = 0;
            while (field->keywords[count])
                count++;
            *(int *)member = random_below(random, count);
        }
    }
}

#endif
