/* The JSON Schema of a species file, made from the field tables. */
#include <stdio.h>

#include "core/base/json_build.h"
#include "core/species/catalog.h"
#include "core/species/document.h"
#include "core/species/mix.h"
#include "core/species/uses.h"

#define AGE_REFERENCE    "#/definitions/age"
#define SEASON_REFERENCE "#/definitions/season"

/* The latest that every editor reads. */
#define DRAFT "http://json-schema.org/draft-07/schema#"

static void append(json_t **list, const char *text)
{
    build_append(list, json_string(text));
}

static json_t *object_of(json_t *properties)
{
    return json_pack("{s:s, s:b, s:o}", "type", "object", "additionalProperties", false,
                     "properties", properties);
}

static json_t *reference(const char *target)
{
    return json_pack("{s:s}", "$ref", target);
}

static json_t *methods_json(const struct field *field)
{
    const char *const *names = field_find(GROWTH_FIELDS, "method")->keywords;
    json_t *list = json_array();
    for (enum method method = 0; names[method]; method++) {
        if (method_uses(method, field->name))
            append(&list, names[method]);
    }
    return list;
}

static json_t *number_json(const struct field *field)
{
    return json_pack("{s:s, s:f, s:f, s:f}", "type", "number", "minimum",
                     field_decimal(field->least), "maximum", field_decimal(field->most), "default",
                     field_decimal(field->usual));
}

static json_t *keyword_json(const struct field *field)
{
    json_t *list = json_array();
    for (const char *const *word = field->keywords; *word; word++)
        append(&list, *word);
    return json_pack("{s:s, s:o, s:s}", "type", "string", "enum", list, "default",
                     field->keywords[0]);
}

static json_t *list_json(int least, int most, json_t *item)
{
    return json_pack("{s:s, s:i, s:i, s:o}", "type", "array", "minItems", least, "maxItems", most,
                     "items", item);
}

static json_t *range_json(int least, int most)
{
    return json_pack("{s:s, s:i, s:i}", "type", "number", "minimum", least, "maximum", most);
}

static json_t *grammar_json(void)
{
    json_t *members =
        json_pack("{s:{s:s}, s:{s:s, s:i}, s:{s:s, s:{s:s}}}", "axiom", "type", "string", "ignore",
                  "type", "string", "maxLength", IGNORED_MAX, "constants", "type", "object",
                  "additionalProperties", "type", "number");
    build_set(&members, "rules", list_json(0, RULES_MAX, json_pack("{s:s}", "type", "string")));
    return object_of(members);
}

static json_t *values_json(const struct field *field, const struct pattern_set *patterns)
{
    switch (field->type) {
    case FIELD_NUMBER:
        return number_json(field);
    case FIELD_TEXT:
        return json_pack("{s:s, s:i}", "type", "string", "minLength", 1);
    case FIELD_KEYWORD:
        return keyword_json(field);
    case FIELD_RAMP:
        return json_pack("{s:s, s:o}", "type", "string", "pattern",
                         json_sprintf("^([ #]*[0-9a-fA-F]{6}\\b){%d} *$", field->tones));
    case FIELD_CURVE:
        return list_json(2, CURVE_POINTS_MAX, range_json(0, 1));
    case FIELD_GRAMMAR:
        return grammar_json();
    case FIELD_PATTERN:
        break;
    }

    /* No enum, since the file may lie beside patterns that are not loaded here. */
    json_t *ids = json_array();
    for (size_t i = 0; i < patterns->count; i++)
        append(&ids, patterns->patterns[i].id);
    return json_pack("{s:s, s:o}", "type", "string", "examples", ids);
}

/* Consumes `schema`, and puts it at a dotted path below `properties`. */
static bool place(json_t *properties, const char *path, json_t *schema)
{
    for (const char *dot; properties && (dot = strchr(path, '.')); path = dot + 1) {
        char key[COPPICE_PATH_SIZE];
        (void)snprintf(key, sizeof key, "%.*s", (int)(dot - path), path);
        if (!json_object_get(properties, key))
            json_object_set_new(properties, key, object_of(json_object()));
        properties = json_object_get(json_object_get(properties, key), "properties");
    }
    return json_object_set_new(properties, path, schema) == 0;
}

static void add_fields(json_t **properties, const struct field *fields,
                       const struct pattern_set *patterns)
{
    for (const struct field *field = fields; field->name && *properties; field++) {
        json_t *schema = values_json(field, patterns);
        build_set(&schema, "description", json_string(field->description));
        if (field->type == FIELD_NUMBER && fields != INFO_FIELDS)
            build_set(&schema, "x-methods", methods_json(field));
        if (!place(*properties, field->name, schema)) {
            json_decref(*properties);
            *properties = NULL;
        }
    }
}

static json_t *form_properties(const struct pattern_set *patterns)
{
    json_t *properties = json_object();
    for (int i = 0; i < FORM_TABLES; i++)
        add_fields(&properties, SECTIONS[i].fields, patterns);
    return properties;
}

/* An age takes whatever the mature form does. */
static json_t *age_json(json_t *form)
{
    json_t *properties = form ? json_object() : NULL;
    const char *key;
    json_t *value;
    json_object_foreach(form, key, value)
    {
        build_set(&properties, key, json_pack("{s:s+}", "$ref", "#/properties/", key));
    }
    return object_of(properties);
}

static json_t *season_json(const struct pattern_set *patterns)
{
    json_t *properties = json_object();
    add_fields(&properties, LOOK_FIELDS, patterns);
    return object_of(properties);
}

static json_t *described(json_t *schema, const char *description)
{
    build_set(&schema, "description", json_string(description));
    return schema;
}

static json_t *rows_json(const char *const *names, size_t count, const char *target)
{
    json_t *properties = json_object();
    for (size_t i = 0; i < count; i++) {
        if (names[i])
            build_set(&properties, names[i], reference(target));
    }
    return object_of(properties);
}

static json_t *file_properties(json_t *form, const struct pattern_set *patterns)
{
    json_t *properties = json_object();
    build_set(&properties, "$schema",
              described(json_pack("{s:s}", "type", "string"), "Where an editor finds this schema"));
    build_set(&properties, "format",
              described(json_pack("{s:i}", "const", COPPICE_SPECIES_FORMAT),
                        "The version of the format"));
    build_set(
        &properties, "extends",
        described(json_pack("{s:s}", "type", "string"), "The species that gives all other values"));
    add_fields(&properties, INFO_FIELDS, patterns);
    json_t *id = json_object_get(properties, "id");
    json_t *spelling = json_sprintf("^[a-z0-9-]{1,%d}$", COPPICE_ID_MAX);
    if (json_object_set_new(id, "pattern", spelling) != 0 ||
        json_object_update(properties, form) != 0) {
        json_decref(properties);
        return NULL;
    }
    build_set(&properties, "mix",
              described(json_pack("{s:s, s:o}", "type", "object", "additionalProperties",
                                  range_json(0, MIX_WEIGHT_MAX)),
                        "A meadow's flowers, with their weights"));
    build_set(&properties, "ages",
              described(rows_json(AGE_NAMES, COPPICE_AGE_COUNT, AGE_REFERENCE),
                        "What differs at each age"));
    build_set(&properties, "seasons",
              described(rows_json(SEASON_NAMES, COPPICE_SEASON_COUNT, SEASON_REFERENCE),
                        "How it looks in each season. One that is left out is in full leaf"));
    return properties;
}

char *coppice_catalog_schema(const coppice_catalog *catalog)
{
    const struct pattern_set *patterns = &catalog->patterns;
    json_t *form = form_properties(patterns);
    json_t *schema =
        json_pack("{s:s, s:s, s:s, s:[s, s], s:b}", "$schema", DRAFT, "title", "A Coppice species",
                  "type", "object", "required", "format", "id", "additionalProperties", false);
    build_set(&schema, "properties", file_properties(form, patterns));
    build_set(&schema, "definitions",
              json_pack("{s:o, s:o}", "age", age_json(form), "season", season_json(patterns)));
    json_decref(form);
    return document_finish(schema);
}
