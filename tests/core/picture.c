#include "tests/core/picture.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/species/species.h"

static void require(bool holds, const char *failure)
{
    if (!holds) {
        fprintf(stderr, "%s\n", failure);
        abort();
    }
}

const coppice_catalog *catalog(void)
{
    static coppice_catalog *loaded;
    coppice_error error;
    if (!loaded)
        require(coppice_catalog_create(&loaded, &error) == COPPICE_OK, error.message);
    return loaded;
}

int species_count(void)
{
    return (int)coppice_catalog_count(catalog());
}

static coppice_subject subject_of(const coppice_species *species, int size, uint64_t seed)
{
    require(species != NULL, "no such species");
    return (coppice_subject){
        .species = species, .seed = seed, .size = size, .season = COPPICE_SUMMER};
}

coppice_subject subject_at(int species, int size, uint64_t seed)
{
    return subject_of(coppice_catalog_at(catalog(), (size_t)species), size, seed);
}

coppice_subject subject_named(const char *id, int size, uint64_t seed)
{
    return subject_of(coppice_catalog_find(catalog(), id), size, seed);
}

const char *subject_id(const coppice_subject *subject)
{
    return coppice_species_describe(subject->species)->id;
}

static size_t pixel_count(const struct picture *picture)
{
    return (size_t)picture->canvas.width * (size_t)picture->canvas.height;
}

struct picture picture_draw(const coppice_subject *subject, coppice_pose pose)
{
    coppice_sprite *sprite;
    require(coppice_sprite_create(&sprite, subject) == COPPICE_OK, "no sprite");
    struct picture picture = {
        .canvas = coppice_subject_canvas(subject),
        .palette = *coppice_sprite_palette(sprite),
    };
    picture.pixels = malloc(pixel_count(&picture));
    require(picture.pixels != NULL, "out of memory");
    coppice_sprite_draw(sprite, pose, picture.pixels, (size_t)picture.canvas.width);
    coppice_sprite_destroy(sprite);
    return picture;
}

void picture_free(struct picture *picture)
{
    free(picture->pixels);
}

uint8_t picture_at(const struct picture *picture, int x, int y)
{
    coppice_canvas canvas = picture->canvas;
    x += canvas.anchor_x;
    y += canvas.anchor_y;
    bool inside = x >= 0 && x < canvas.width && y >= 0 && y < canvas.height;
    return inside ? picture->pixels[y * canvas.width + x] : 0;
}

enum role ink_role(uint8_t ink)
{
    static const uint8_t LAST_INKS[] = {
        [ROLE_NONE] = 0,  [ROLE_BARK] = 6,      [ROLE_LEAF] = 12,        [ROLE_ACCENT] = 18,
        [ROLE_TWIG] = 23, [ROLE_ORNAMENT] = 28, [ROLE_SNOW] = UINT8_MAX,
    };
    enum role role = ROLE_NONE;
    while (ink > LAST_INKS[role])
        role++;
    return role;
}

int picture_area_of(const struct picture *picture, enum role role)
{
    int area = 0;
    for (size_t i = 0; i < pixel_count(picture); i++)
        area += ink_role(picture->pixels[i]) == role;
    return area;
}

int picture_area(const struct picture *picture)
{
    return (int)pixel_count(picture) - picture_area_of(picture, ROLE_NONE);
}

int area_of(coppice_subject subject, enum role role)
{
    struct picture picture = picture_draw(&subject, AT_REST);
    int area = role == ROLE_COUNT ? picture_area(&picture) : picture_area_of(&picture, role);
    picture_free(&picture);
    return area;
}

int area_in_form(coppice_subject subject, const struct form *form, enum role role)
{
    coppice_species changed = *subject.species;
    changed.forms[subject.age] = *form;
    subject.species = &changed;
    return area_of(subject, role);
}

int picture_height(const struct picture *picture)
{
    FOR_EACH_PIXEL (*picture, x, y) {
        if (picture_at(picture, x, y))
            return -y;
    }
    return 0;
}

int picture_size(const struct picture *picture, const coppice_subject *subject)
{
    int stance = subject->species->forms[subject->age].soft.stance;
    if (stance == STANCE_STANDING)
        return picture_height(picture);

    int left = 0;
    int right = 0;
    int drop = 0;
    FOR_EACH_PIXEL (*picture, x, y) {
        if (!picture_at(picture, x, y))
            continue;
        left = lesser_int(left, x);
        right = greater_int(right, x + 1);
        drop = y + 1;
    }
    return stance == STANCE_HANGING ? drop : right - left;
}

int picture_differences(const struct picture *a, const struct picture *b)
{
    int count = 0;
    FOR_EACH_PIXEL (*a, x, y) {
        uint8_t first = picture_at(a, x, y);
        uint8_t second = picture_at(b, x, y);
        count += !first != !second || memcmp(&a->palette.colors[first], &b->palette.colors[second],
                                             sizeof(coppice_color)) != 0;
    }
    return count;
}

/* Clears the piece that holds the one pixel on `stack`, and returns its area. */
static int clear_piece(uint8_t *pixels, coppice_canvas canvas, int *stack)
{
    int area = 0;
    pixels[stack[0]] = 0;
    for (int count = 1; count > 0; area++) {
        int at = stack[--count];
        for (int i = 0; i < 9; i++) {
            int next = at + (i / 3 - 1) * canvas.width + i % 3 - 1;
            if (next >= 0 && next < canvas.width * canvas.height && pixels[next]) {
                pixels[next] = 0;
                stack[count++] = next;
            }
        }
    }
    return area;
}

int picture_largest_piece(const struct picture *picture)
{
    size_t count = pixel_count(picture);
    uint8_t *pixels = malloc(count);
    int *stack = malloc(count * sizeof *stack);
    require(pixels && stack, "out of memory");
    memcpy(pixels, picture->pixels, count);

    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        stack[0] = (int)i;
        int area = pixels[i] ? clear_piece(pixels, picture->canvas, stack) : 0;
        largest = area > largest ? area : largest;
    }
    free(stack);
    free(pixels);
    return largest;
}

int picture_orphans(const struct picture *picture)
{
    int orphans = 0;
    FOR_EACH_PIXEL (*picture, x, y) {
        uint8_t ink = picture_at(picture, x, y);
        int alike = 0;
        for (int i = 0; ink && i < 9; i++)
            alike += picture_at(picture, x + i % 3 - 1, y + i / 3 - 1) == ink;
        orphans += alike == 1;
    }
    return orphans;
}

double picture_overlap(const struct picture *a, const struct picture *b)
{
    int both = 0;
    FOR_EACH_PIXEL (*a, x, y)
        both += picture_at(a, x, y) && picture_at(b, x, y);
    return (double)both / (picture_area(a) + picture_area(b) - both);
}
