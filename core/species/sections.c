#include "core/species/sections.h"

#include <string.h>

#include "core/species/species.h"

const char *const SEASON_NAMES[COPPICE_SEASON_COUNT] = {
    [COPPICE_SPRING] = "spring",
    [COPPICE_SUMMER] = "summer",
    [COPPICE_AUTUMN] = "autumn",
    [COPPICE_WINTER] = "winter",
};

const char *const AGE_NAMES[COPPICE_AGE_COUNT] = {
    [COPPICE_SAPLING] = "sapling",
    [COPPICE_YOUNG] = "young",
    [COPPICE_OLD] = "old",
};

/* clang-format off */
#define FORM_SECTIONS(prefix, age) \
    {prefix, FORM_FIELDS, offsetof(coppice_species, forms[age]), age}, \
    {prefix, GROWTH_FIELDS, offsetof(coppice_species, forms[age].growth), age}, \
    {prefix, SOFT_FIELDS, offsetof(coppice_species, forms[age].soft), age}

#define LOOK_SECTION(prefix, season) \
    {prefix, LOOK_FIELDS, offsetof(coppice_species, looks[season]), COPPICE_MATURE}
/* clang-format on */

const struct file_section SECTIONS[SECTION_COUNT] = {
    FORM_SECTIONS("", COPPICE_MATURE),
    FORM_SECTIONS("ages.sapling.", COPPICE_SAPLING),
    FORM_SECTIONS("ages.young.", COPPICE_YOUNG),
    FORM_SECTIONS("ages.old.", COPPICE_OLD),
    LOOK_SECTION("seasons.spring.", COPPICE_SPRING),
    LOOK_SECTION("seasons.summer.", COPPICE_SUMMER),
    LOOK_SECTION("seasons.autumn.", COPPICE_AUTUMN),
    LOOK_SECTION("seasons.winter.", COPPICE_WINTER),
};

static const char *after_prefix(const struct file_section *section, const char *path)
{
    size_t length = strlen(section->prefix);
    return strncmp(path, section->prefix, length) == 0 ? path + length : NULL;
}

coppice_field field_at(const char *path)
{
    for (const struct file_section *section = SECTIONS; section < SECTIONS + SECTION_COUNT;
         section++) {
        const char *name = after_prefix(section, path);
        const struct field *row = name ? field_find(section->fields, name) : NULL;
        if (row)
            return section_field(section, row);
    }
    return COPPICE_NO_FIELD;
}

coppice_field coppice_field_find(const char *path)
{
    coppice_field field = field_at(path);
    bool is_number = field != COPPICE_NO_FIELD && field_row(field)->type == FIELD_NUMBER;
    return is_number ? field : COPPICE_NO_FIELD;
}

coppice_field coppice_field_after(coppice_field field)
{
    for (field++; field < SECTION_COUNT * SECTION_ROWS_MAX; field++) {
        if (!field_row(field)->name)
            field += SECTION_ROWS_MAX - 1 - field % SECTION_ROWS_MAX;
        else if (field_row(field)->type == FIELD_NUMBER)
            return field;
    }
    return COPPICE_NO_FIELD;
}

coppice_field_info coppice_field_describe(coppice_field field)
{
    const struct field *row = field_row(field);
    coppice_field_info info = {.least = row->least, .most = row->most};
    char *name = stpcpy(info.path, field_section(field)->prefix);
    memcpy(name, row->name, strlen(row->name) + 1);
    return info;
}
