#include "core/species/pattern.h"

#include "core/base/error.h"
#include "core/base/maths.h"

#define PITCH_MAX COPPICE_SIZE_MAX
#define FROM_MAX  4096

/* A mark's place in this string is its value. */
static const char MARKS[] = ".@%=-#+*";

/* Stamps stand side by side in the rows, parted by single spaces. */
static int count_stamps(const char *row)
{
    int count = 1;
    for (; *row; row++)
        count += *row == ' ';
    return count;
}

static coppice_status read_marks(struct stamp *stamp, int y, const char *marks,
                                 coppice_error *error)
{
    for (int x = 0; x < stamp->width; x++) {
        const char *mark = strchr(MARKS, marks[x]);
        if (!mark)
            return error_invalid(error, "\"%s\" has a mark that is not one of %s", marks, MARKS);
        stamp->rows[0][y][x] = (int8_t)(mark - MARKS);
        stamp->rows[1][y][stamp->width - 1 - x] = (int8_t)(mark - MARKS);
    }
    return COPPICE_OK;
}

static coppice_status read_stamp(struct stamp *stamp, const json_t *rows, size_t column,
                                 struct arena *arena, coppice_error *error)
{
    const char *first = json_string_value(json_array_get(rows, 0));
    stamp->width = (int)strcspn(first + column, " ");
    stamp->height = (int)json_array_size(rows);
    if (stamp->width < 1 || stamp->width > STAMP_WIDTH_MAX || stamp->height > STAMP_HEIGHT_MAX)
        return error_invalid(error, "a stamp is from 1x1 to %dx%d marks", STAMP_WIDTH_MAX,
                             STAMP_HEIGHT_MAX);

    stamp->rows[0] = arena_take_zeroed(arena, 2 * (size_t)stamp->height, STAMP_WIDTH_MAX);
    if (!stamp->rows[0])
        return error_no_memory(error);
    stamp->rows[1] = stamp->rows[0] + stamp->height;

    coppice_status status = COPPICE_OK;
    for (int y = 0; y < stamp->height && status == COPPICE_OK; y++) {
        const char *row = json_string_value(json_array_get(rows, (size_t)y));
        if (!row || strlen(row) != strlen(first))
            return error_invalid(error, "the rows under \"%s\" must be as long as it", first);
        status = read_marks(stamp, y, row + column, error);
    }
    return status;
}

static coppice_status read_posture(struct posture *posture, const json_t *rows, struct arena *arena,
                                   coppice_error *error)
{
    const char *first = json_string_value(json_array_get(rows, 0));
    if (!first)
        return error_invalid(error, "a posture is a list of rows of marks");

    posture->count = count_stamps(first);
    posture->stamps = arena_take(arena, (size_t)posture->count, sizeof *posture->stamps);
    if (!posture->stamps)
        return error_no_memory(error);

    size_t column = 0;
    for (int i = 0; i < posture->count; i++) {
        coppice_status status = read_stamp(&posture->stamps[i], rows, column, arena, error);
        if (status != COPPICE_OK)
            return status;
        column += (size_t)posture->stamps[i].width + 1;
    }
    return COPPICE_OK;
}

/* JSON_STRICT would do, but names no alternatives, and takes a want of memory for a fault. */
static coppice_status check_members(json_t *object, const char *const *names, coppice_error *error)
{
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value)
    {
        const char *const *name = names;
        while (*name && strcmp(*name, key) != 0)
            name++;
        if (*name)
            continue;
        error_invalid(error, "%s: no such member; use:", key);
        for (name = names; *name; name++)
            error_add_choice(error, *name, strlen(*name));
        return COPPICE_INVALID;
    }
    return COPPICE_OK;
}

static coppice_status read_texture(struct texture *texture, json_t *definition, struct arena *arena,
                                   coppice_error *error)
{
    static const char *const MEMBERS[] = {"from", "pitch", "postures", NULL};
    if (check_members(definition, MEMBERS, error) != COPPICE_OK)
        return COPPICE_INVALID;

    const json_t *from = json_object_get(definition, "from");
    if (!json_is_integer(from) || json_integer_value(from) < 0 ||
        json_integer_value(from) > FROM_MAX)
        return error_invalid(error, "from: must be a whole number from 0 to %d", FROM_MAX);
    texture->from = (int)json_integer_value(from);

    const json_t *postures = json_object_get(definition, "postures");
    const json_t *given_pitch = json_object_get(definition, "pitch");
    double pitch = given_pitch ? json_number_value(given_pitch) : 1;
    if (pitch < 1 || pitch > PITCH_MAX || json_array_size(postures) == 0)
        return error_invalid(error, "needs a posture, and a pitch from 1 to %d", PITCH_MAX);

    texture->pitch = (float)pitch;
    texture->count = (int)json_array_size(postures);
    texture->postures = arena_take(arena, (size_t)texture->count, sizeof *texture->postures);
    if (!texture->postures)
        return error_no_memory(error);

    for (int i = 0; i < texture->count; i++) {
        struct posture *posture = &texture->postures[i];
        coppice_status status =
            read_posture(posture, json_array_get(postures, (size_t)i), arena, error);
        if (status != COPPICE_OK)
            return status;
        for (int k = 0; k < posture->count; k++) {
            texture->width = greater_int(texture->width, posture->stamps[k].width);
            texture->height = greater_int(texture->height, posture->stamps[k].height);
        }
    }
    return COPPICE_OK;
}

coppice_status pattern_read(struct pattern *out, json_t *definition, struct arena *arena,
                            coppice_error *error)
{
    static const char *const MEMBERS[] = {"format", "id", "description", "sizes", NULL};
    if (check_members(definition, MEMBERS, error) != COPPICE_OK)
        return COPPICE_INVALID;

    const json_t *sizes = json_object_get(definition, "sizes");
    out->id = json_string_value(json_object_get(definition, "id"));
    out->count = (int)json_array_size(sizes);
    if (out->count == 0)
        return error_invalid(error, "sizes: must list at least one drawing");
    out->textures = arena_take_zeroed(arena, (size_t)out->count, sizeof *out->textures);
    if (!out->textures)
        return error_no_memory(error);

    coppice_status status = COPPICE_OK;
    for (int i = 0; i < out->count && status == COPPICE_OK; i++) {
        struct texture *texture = &out->textures[i];
        texture->is_smallest = i == 0;
        status = read_texture(texture, json_array_get(sizes, (size_t)i), arena, error);
        if (status == COPPICE_OK && i > 0 && texture->from <= texture[-1].from)
            status = error_invalid(error, "from: must be greater than the last size's");
        status = error_in_item(error, "size", i, status);
    }
    return status;
}

const struct pattern *pattern_find(const struct pattern_set *set, const char *id)
{
    for (size_t i = 0; i < set->count; i++) {
        if (strcmp(set->patterns[i].id, id) == 0)
            return &set->patterns[i];
    }
    return NULL;
}

const struct texture *pattern_texture(const struct pattern *pattern, int size)
{
    const struct texture *texture = NULL;
    for (int i = 0; pattern && i < pattern->count && pattern->textures[i].from <= size; i++)
        texture = &pattern->textures[i];
    return texture;
}

const struct texture *texture_within(const struct texture *texture, int size)
{
    while (!texture->is_smallest && texture->from > size)
        texture--;
    return texture;
}
