#include "core/species/document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/json_build.h"
#include "core/species/species.h"

/* Enough for every decimal that a field keeps, and few enough that 0.1 is written as 0.1. */
#define SIGNIFICANT_DIGITS 12

/* No field lies this deep. What does is left whole, so a run of dots cannot exhaust the stack. */
#define DEPTH_MAX 8

static bool put(json_t *object, const char *path, json_t *value, int depth);

static json_t *object_within(json_t *parent, const char *key)
{
    json_t *object = json_object_get(parent, key);
    if (json_is_object(object))
        return object;
    object = json_object();
    return json_object_set_new_nocheck(parent, key, object) == 0 ? object : NULL;
}

static bool put_all(json_t *object, json_t *members, int depth)
{
    const char *key;
    json_t *value;
    json_object_foreach(members, key, value)
    {
        if (!put(object, key, value, depth))
            return false;
    }
    return object != NULL;
}

static bool put(json_t *object, const char *path, json_t *value, int depth)
{
    const char *dot = strchr(path, '.');
    if (depth == DEPTH_MAX || !(dot || json_is_object(value)))
        return json_object_set_nocheck(object, path, value) == 0;
    if (!dot)
        return put_all(object_within(object, path), value, depth + 1);

    char *key = strndup(path, (size_t)(dot - path));
    bool is_put = key && put(object_within(object, key), dot + 1, value, depth + 1);
    free(key);
    return is_put;
}

bool document_put_all(json_t *document, json_t *object)
{
    return put_all(document, object, 0);
}

static bool has_path(const json_t *object, const char *path)
{
    char buffer[COPPICE_PATH_SIZE];
    (void)snprintf(buffer, sizeof buffer, "%s", path);
    char *rest = buffer;
    while (object && rest)
        object = json_object_get(object, strsep(&rest, "."));
    return object != NULL;
}

const char *document_repeat(json_t *object)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        const char *repeat = document_repeat(value);
        if (repeat || (!json_is_object(value) && strchr(key, '.') && has_path(object, key)))
            return repeat ? repeat : key;
    }
    return NULL;
}

char *document_finish(json_t *document)
{
    char *text = build_text(document, SIGNIFICANT_DIGITS);
    json_decref(document);
    return text;
}

char *coppice_species_json(const coppice_species *species, const coppice_tuning *tuning)
{
    json_t *document = json_object();
    bool is_whole = document_put_all(document, species->document);
    for (int i = 0; is_whole && tuning && i < tuning->count; i++) {
        coppice_setting setting = tuning->settings[i];
        json_t *value = json_real(coppice_setting_decimal(setting));
        is_whole = put(document, coppice_field_describe(setting.field).path, value, 0);
        json_decref(value);
    }
    if (is_whole)
        return document_finish(document);
    json_decref(document);
    return NULL;
}
