#include "core/life/subject.h"
#include "core/motion/falling.h"
#include "core/motion/frame.h"
#include "core/paint/footprint.h"
#include "core/species/ages.h"

struct coppice_sprite {
    struct arena arena; /* holds the sprite itself, too */
    struct painting painting;
    struct springs springs;
    struct falling falling;
    coppice_box collision;
};

coppice_canvas coppice_subject_canvas(const coppice_subject *subject)
{
    struct plant plant = subject_plan(subject);
    return easel_for(&plant).canvas;
}

float coppice_subject_height_m(const coppice_subject *subject)
{
    return subject->species->info.height_m * age_height(subject->age);
}

coppice_status coppice_sprite_create(coppice_sprite **out, const coppice_subject *subject)
{
    *out = NULL;
    if (!subject_is_valid(subject))
        return COPPICE_INVALID;

    struct arena arena = {0};
    struct plant plant;
    coppice_sprite *sprite = arena_take(&arena, 1, sizeof *sprite);
    if (!sprite || !subject_raise(&plant, subject, &arena) ||
        !paint_plant(&sprite->painting, &plant)) {
        arena_release(&arena);
        return COPPICE_NO_MEMORY;
    }

    sprite->springs = wind_springs(&plant, sprite->painting.canvas);
    falling_plan(&sprite->falling, &plant, &sprite->painting.inks);
    sprite->collision = footprint_of(&plant);
    sprite->arena = arena;
    *out = sprite;
    return COPPICE_OK;
}

void coppice_sprite_destroy(coppice_sprite *sprite)
{
    if (sprite)
        arena_release(&sprite->arena);
}

const coppice_palette *coppice_sprite_palette(const coppice_sprite *sprite)
{
    return &sprite->painting.inks.palette;
}

coppice_box coppice_sprite_collision(const coppice_sprite *sprite)
{
    return sprite->collision;
}

void coppice_sprite_draw(const coppice_sprite *sprite, coppice_pose pose, uint8_t *pixels,
                         size_t stride)
{
    struct gust gust = wind_gust(&sprite->springs, pose);
    frame_draw(&sprite->painting, &gust, pixels, stride);
    if (pose.sheds)
        falling_draw(&sprite->falling, &gust, pixels, stride);
}
