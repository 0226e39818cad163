#include "api/palettes.h"

#include "api/spelling.h"
#include "api/swatches.h"
#include "core/base/maths.h"

#include <string.h>

static const struct {
    const char *name;
    const char *colors;
} built_in[] = {
    {"moss-4", "14261f, 35603f, 7fa650, dfeab0"},
    {"sepia-4", "2a1c1a, 6b4632, b58a58, f1e0b8"},
    {"dusk-8", "1b1730, 35305a, 2f5a63, 4f8a78, 74445f, c06c6a, a9c08a, f6d9ac"},
    {"grove-16", "17161f, 1d3a35, 2c6140, 4f9140, 9cc654, 402a2b, 74482f, b07d45,"
                 "c2362f, e8832f, f3cf5a, e58fae, 6a4a9c, 4f7fb8, 8f9aa3, f2f1e4"},
    {"orchard-32", "15131c, 12292b, 1b4434, 2b6638, 4a8c3a, 7cb342, b9d862, 25565a,"
                   "458578, 8abba0, 33211f, 573627, 825434, b07f4a, dcb578, 6e1f2e,"
                   "b02a2f, e2502f, f0a233, f8de6a, 9c3f74, dc7ba3, f6c0cf, 3d2d69,"
                   "7556b0, 3f6fbd, 93b7e6, 403f4d, 6b6b76, 9c9ca0, cdd0cd, fbfaf2"},
};

static void refuse(api_problem *problem, const char *name, const api_palettes *added)
{
    api_text detail = api_problem_begin(problem, API_BAD_REQUEST);
    api_text_add(&detail, "There is no 'palette' named ");
    api_text_add_quoted(&detail, name);
    api_text_add_format(&detail, ". Give %d to %d hex colours parted by commas, or ",
                        COPPICE_SWATCHES_MIN, COPPICE_SWATCHES_MAX);

    api_guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        api_text_add_separator(&detail, i, COUNT_OF(built_in));
        api_text_add(&detail, built_in[i].name);
        api_guess_consider(&guess, built_in[i].name);
    }
    for (size_t i = 0; i < added->count; i++)
        api_guess_consider(&guess, added->items[i].name);
    api_text_add(&detail, added->count > 0 ? ", or a name from --palette-dir." : ".");
    api_guess_suggest(&guess, &detail);
}

static const api_named_palette *find_added(const api_palettes *added, const char *name)
{
    for (size_t i = 0; i < added->count; i++) {
        if (strcmp(name, added->items[i].name) == 0)
            return &added->items[i];
    }
    return NULL;
}

const char *api_palettes_name_at(const api_palettes *added, size_t index)
{
    if (index < added->count)
        return added->items[index].name;
    index -= added->count;
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        if (!find_added(added, built_in[i].name) && index-- == 0)
            return built_in[i].name;
    }
    return NULL;
}

bool api_palettes_look_up(api_named_palette *palette, api_problem *problem,
                          const api_palettes *added)
{
    const api_named_palette *own = find_added(added, palette->name);
    if (own) {
        palette->swatches = own->swatches;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(built_in); i++) {
        if (strcmp(palette->name, built_in[i].name) == 0)
            return api_swatches_read(&palette->swatches, built_in[i].colors);
    }
    refuse(problem, palette->name, added);
    return false;
}
