#include "core/species/tuning.h"

#include "core/species/ages.h"
#include "core/species/record.h"

void species_age(coppice_species *species, coppice_age age)
{
    struct form form = age_form(&species->forms[COPPICE_MATURE], age);
    record_hold_to_ranges(&(struct record){&form, FORM_FIELDS, NULL});

    const struct file_section *tables = sections_of_age(age);
    for (const struct file_section *section = tables; section < tables + FORM_TABLES; section++) {
        for (const struct field *row = section->fields; row->name; row++) {
            if (!field_set_has(&species->given, section_field(section, row)))
                continue;
            size_t offset = section->offset - tables->offset + row->offset;
            memcpy((char *)&form + offset, (char *)&species->forms[age] + offset, field_size(row));
        }
    }
    species->forms[age] = form;
}

coppice_subject subject_tuned(const coppice_subject *subject, coppice_species *room)
{
    *room = *subject->species;
    for (int i = 0; i < subject->tuning->count; i++) {
        coppice_setting setting = subject->tuning->settings[i];
        memcpy((char *)room + field_offset(setting.field), &setting.value, sizeof setting.value);
        field_set_add(&room->given, setting.field);
    }
    if (subject->age != COPPICE_MATURE)
        species_age(room, subject->age);

    coppice_subject plain = *subject;
    plain.species = room;
    plain.tuning = NULL;
    return plain;
}

coppice_status coppice_tuning_set(coppice_tuning *tuning, coppice_field field, double value)
{
    coppice_setting setting = {.field = field};
    if (field == COPPICE_NO_FIELD || !field_take_number(&setting.value, field_row(field), value))
        return COPPICE_INVALID;

    coppice_setting *place = tuning->settings;
    coppice_setting *end = place + tuning->count;
    while (place < end && place->field < field)
        place++;
    if (place == end || place->field != field) {
        if (tuning->count == COPPICE_SETTINGS_MAX)
            return COPPICE_INVALID;
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        tuning->count++;
    }
    *place = setting;
    return COPPICE_OK;
}

double coppice_setting_decimal(coppice_setting setting)
{
    return field_decimal(setting.value);
}

bool coppice_species_has(const coppice_species *species, coppice_setting setting)
{
    /* An age's other values follow the mature plant's, which the same tuning may change. */
    bool is_derived = field_section(setting.field)->age != COPPICE_MATURE &&
                      !field_set_has(&species->given, setting.field);
    float own;
    memcpy(&own, (const char *)species + field_offset(setting.field), sizeof own);
    return !is_derived && own == setting.value;
}
