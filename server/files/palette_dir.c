#include "server/files/palette_dir.h"

#include "api/spelling.h"
#include "server/base/log.h"
#include "server/files/palette_file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Editors and macOS leave hidden files with the same endings. */
static int is_palette(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && palette_file_is_named(entry->d_name);
}

static bool name_palette(api_named_palette *palette, const char *file)
{
    char stem[NAME_MAX + 1];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(file, '.') - file), file);
    api_text name = api_text_begin(palette->name, sizeof palette->name);
    api_spelling_add_folded(&name, stem);
    return !name.truncated && !strchr(stem, ',') && api_text_is_printable(stem, strlen(stem));
}

static bool add_file(api_palettes *palettes, const char *folder, const char *file)
{
    api_named_palette *palette = &palettes->items[palettes->count];
    char path[PATH_MAX + NAME_MAX + sizeof "/"];
    snprintf(path, sizeof path, "%s/%s", folder, file);

    if (!name_palette(palette, file)) {
        log_error("%s: a palette's name must be up to %d bytes of UTF-8 with no comma", path,
                  API_WORD_MAX);
        return false;
    }
    for (const api_named_palette *other = palettes->items; other < palette; other++) {
        if (strcmp(other->name, palette->name) == 0) {
            log_error("%s: another file also names the palette '%s'", path, palette->name);
            return false;
        }
    }
    palettes->count++;
    return palette_file_read(&palette->swatches, path);
}

bool palette_dir_load(api_palettes *out, const char *folder)
{
    *out = (api_palettes){0};
    if (!folder)
        return true;

    /* Sorted, so that replicas agree on the rev. */
    struct dirent **entries;
    int count = scandir(folder, &entries, is_palette, alphasort);
    if (count < 0) {
        log_error("cannot read the palette folder '%s': %s", folder, strerror(errno));
        return false;
    }

    out->items = calloc((size_t)count + 1, sizeof *out->items);
    bool is_sound = out->items != NULL;
    if (!is_sound)
        log_error("out of memory");
    for (int i = 0; i < count; i++) {
        is_sound = is_sound && add_file(out, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return is_sound;
}
