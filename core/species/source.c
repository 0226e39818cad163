#include "core/species/source.h"

#include <errno.h>
#include <string.h>

#include "core/base/error.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define ID_LETTERS      "abcdefghijklmnopqrstuvwxyz0123456789-"

const coppice_file *source_find(struct file_list files, const char *id)
{
    size_t length = strlen(id);
    for (const coppice_file *file = files.items; file < files.items + files.count; file++) {
        if (strncmp(file->name, id, length) == 0 && strcmp(file->name + length, ".json") == 0)
            return file;
    }
    return NULL;
}

struct reader {
    const char *next;
    const char *end;
    bool ran_out; /* of memory */
};

/* Jansson drops a letter that it has no memory for, and goes on. So errno is read at each one. */
static size_t read_letter(void *buffer, size_t capacity, void *payload)
{
    (void)capacity;
    struct reader *reader = payload;
    reader->ran_out |= errno == ENOMEM;
    if (reader->ran_out || reader->next == reader->end)
        return 0;
    *(char *)buffer = *reader->next++;
    return 1;
}

/* Jansson says what it expected, which is seldom what the writer did wrong. */
static const char *hint_for(const json_error_t *problem)
{
    if (json_error_code(problem) == json_error_invalid_utf8)
        return "; save the file as UTF-8";
    if (strstr(problem->text, "near '/'"))
        return "; JSON has no comments";
    if (strstr(problem->text, "string or '}' expected near '}'") ||
        strstr(problem->text, "token near ']'"))
        return "; remove the comma before it";
    return "";
}

static coppice_status parse_json(json_t **out, const char *text, size_t size, coppice_error *error)
{
    if (size == 0)
        return error_invalid(error, "is empty");
    if (memchr(text, '\0', size))
        return error_invalid(error, "is not UTF-8 text; save it as UTF-8");

    size_t mark = strlen(BYTE_ORDER_MARK);
    if (size < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;

    errno = 0;
    json_error_t problem;
    struct reader reader = {.next = text + mark, .end = text + size};
    *out = json_load_callback(read_letter, &reader, JSON_REJECT_DUPLICATES, &problem);
    if (reader.ran_out || errno == ENOMEM)
        return error_no_memory(error);
    if (*out)
        return COPPICE_OK;
    return error_invalid(error, "line %d, column %d: %s%s", problem.line, problem.column,
                         problem.text, hint_for(&problem));
}

static coppice_status check_header(const json_t *source, coppice_error *error)
{
    if (!json_is_object(source))
        return error_invalid(error, "must hold one JSON object");

    const json_t *format = json_object_get(source, "format");
    if (json_number_value(format) > COPPICE_SPECIES_FORMAT)
        return error_invalid(error,
                             "format: is %g, and this Coppice reads only up to %d; upgrade it",
                             json_number_value(format), COPPICE_SPECIES_FORMAT);
    if (format && json_number_value(format) != COPPICE_SPECIES_FORMAT)
        return error_invalid(error, "format: must be the number %d", COPPICE_SPECIES_FORMAT);

    const char *id = source_id(source);
    if (!id || !*id || id[strspn(id, ID_LETTERS)] != '\0' || strlen(id) > COPPICE_ID_MAX)
        return error_invalid(error, "id: must be 1 to %d lower case letters, digits and hyphens",
                             COPPICE_ID_MAX);
    return COPPICE_OK;
}

coppice_status source_parse(json_t **out, const coppice_file *file, coppice_error *error)
{
    *out = NULL;
    coppice_status status = parse_json(out, file->text, file->size, error);
    if (status == COPPICE_OK)
        status = check_header(*out, error);

    if (status == COPPICE_OK) {
        json_object_del(*out, "$schema");
    } else {
        json_decref(*out);
        *out = NULL;
    }
    return status;
}
