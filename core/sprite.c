/* The pipeline: a subject is grown, given its season and its decay, and painted. */
#include "core/sprite.h"
#include "core/grow/grow.h"
#include "core/grow/twigs.h"
#include "core/life/decay.h"
#include "core/life/season.h"
#include "core/motion/frame.h"

struct coppice_sprite {
    struct arena arena; /* holds the sprite itself, too */
    struct painting painting;
    struct springs springs;
};

static bool is_valid(const coppice_subject *subject)
{
    return subject->species && subject->size >= COPPICE_SIZE_MIN &&
           subject->size <= COPPICE_SIZE_MAX && (unsigned)subject->season < COPPICE_SEASON_COUNT &&
           subject->decay >= 0 && subject->decay <= COPPICE_DECAY_MAX;
}

bool subject_raise(struct plant *out, const coppice_subject *subject, struct arena *arena)
{
    enum decay decay = (enum decay)subject->decay;
    *out = (struct plant){
        .form = &subject->species->form,
        .look = season_look(subject->species, subject->season),
        .seed = subject->seed,
        .age = subject->age,
        .size = subject->size,
        .arena = arena,
    };
    decay_look(&out->look, out->form, decay);
    if (!plant_grow(out))
        return false;

    bool twigs_show = out->look.leaves < 1 && decay < DECAY_TWIGS_LOST;
    if (twigs_show && !twigs_grow(out))
        return false;
    season_dress(out);
    return decay_wood(out, decay);
}

coppice_canvas coppice_subject_canvas(const coppice_subject *subject)
{
    return easel_canvas(&subject->species->form, subject->size);
}

coppice_status coppice_sprite_create(coppice_sprite **out, const coppice_subject *subject)
{
    *out = NULL;
    if (!is_valid(subject))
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

void coppice_sprite_draw(const coppice_sprite *sprite, coppice_pose pose, uint8_t *pixels,
                         size_t stride)
{
    struct gust gust = wind_gust(&sprite->springs, pose);
    frame_draw(&sprite->painting, &gust, pixels, stride);
}
