#include "core/life/subject.h"
#include "core/motion/falling.h"
#include "core/motion/frame.h"
#include "core/motion/reach.h"
#include "core/paint/confine.h"
#include "core/paint/footprint.h"
#include "core/rig/cut.h"
#include "core/species/ages.h"
#include "core/species/tuning.h"
#include "core/style/normals.h"
#include "core/style/outline.h"
#include "core/style/parts.h"
#include "core/style/recolor.h"
#include "core/style/shadow.h"
#include "core/style/slope.h"

struct coppice_sprite {
    struct arena arena; /* holds the sprite itself, too */
    struct painting painting;
    coppice_springs springs;
    struct falling falling;
    struct shadow_plan shadow;
    coppice_part part;
    coppice_box collision;
};

static coppice_canvas canvas_of(const coppice_subject *subject)
{
    struct plant plant = subject_plan(subject);
    return shadow_plan_for(&plant, subject->style.shadow).canvas;
}

coppice_canvas coppice_subject_canvas(const coppice_subject *subject)
{
    if (!subject_is_tuned(subject))
        return canvas_of(subject);
    coppice_species room;
    coppice_subject tuned = subject_tuned(subject, &room);
    return canvas_of(&tuned);
}

float coppice_subject_height_m(const coppice_subject *subject)
{
    return subject->species->info.height_m * age_height(subject->age);
}

static bool show_normals(coppice_sprite *sprite, const struct plant *plant)
{
    for (int i = 0; i < sprite->falling.count; i++)
        sprite->falling.leaves[i].ink = NORMALS_FLAT_INK;
    return normals_repaint(&sprite->painting, plant);
}

static bool set_on_slope(coppice_sprite *sprite, const struct plant *plant)
{
    if (!slope_painting(&sprite->painting, plant->arena))
        return false;
    sprite->springs = wind_springs(plant, sprite->painting.canvas);
    sprite->collision = slope_box(sprite->collision, sprite->painting.canvas.width);
    return true;
}

static bool portray(coppice_sprite *sprite, struct plant *plant, const coppice_style *style)
{
    struct painting *painting = &sprite->painting;
    plant_confine(plant);
    if (!paint_plant(painting, plant) || !outline_restyle(painting, style->outline, plant))
        return false;

    sprite->springs = wind_springs(plant, painting->canvas);
    falling_plan(&sprite->falling, plant, &painting->inks);
    sprite->shadow = shadow_plan_for(plant, style->shadow);
    sprite->part = style->part;
    sprite->collision = footprint_of(plant);
    sprite->collision.x += sprite->shadow.inset;

    /* Colours are chosen for the whole plant, so that its parts agree. */
    if (!recolor(painting, style, &sprite->springs, plant->arena))
        return false;
    if (style->as_normals && !show_normals(sprite, plant))
        return false;
    parts_keep(painting, style->part);
    return !plant_slopes(plant) || set_on_slope(sprite, plant);
}

static bool raise_plant(struct plant *out, const coppice_subject *subject, struct arena *arena)
{
    if (!subject_is_tuned(subject))
        return subject_raise(out, subject, arena);
    coppice_species *room = arena_take(arena, 1, sizeof *room);
    if (!room)
        return false;
    coppice_subject tuned = subject_tuned(subject, room);
    return subject_raise(out, &tuned, arena);
}

coppice_status coppice_sprite_create(coppice_sprite **out, const coppice_subject *subject)
{
    *out = NULL;
    if (!subject_is_valid(subject))
        return COPPICE_INVALID;

    struct arena arena = {0};
    struct plant plant;
    coppice_sprite *sprite = arena_take(&arena, 1, sizeof *sprite);
    if (!sprite || !raise_plant(&plant, subject, &arena) ||
        !portray(sprite, &plant, &subject->style)) {
        arena_release(&arena);
        return COPPICE_NO_MEMORY;
    }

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
    coppice_part part = sprite->part;
    uint8_t *inset = pixels + sprite->shadow.inset;
    shadow_clear(&sprite->shadow, pixels, stride);
    frame_draw(&sprite->painting, &gust, inset, stride);
    if (part == COPPICE_PART_ALL || part == COPPICE_PART_SHADOW)
        shadow_draw(&sprite->shadow, part == COPPICE_PART_SHADOW, pixels, stride);
    if (pose.sheds && (part == COPPICE_PART_ALL || part == COPPICE_PART_FOLIAGE))
        falling_draw(&sprite->falling, &gust, inset, stride);
}

/* Draws only the phases that may add to the box. A shadow or a falling leaf always may. */
static bool measure_loop(struct box *used, const coppice_sprite *sprite, coppice_pose pose,
                         uint8_t *pixels, struct arena *arena)
{
    struct reach reach;
    if (!reach_measure(&reach, &sprite->painting, arena))
        return false;

    coppice_canvas canvas = sprite->shadow.canvas;
    bool is_plain = sprite->shadow.kind == COPPICE_SHADOW_NONE && !pose.sheds;
    for (pose.phase = 0; pose.phase < COPPICE_PHASE_STEPS; pose.phase++) {
        struct gust gust = wind_gust(&sprite->springs, pose);
        if (is_plain && !reach_may_exceed(&reach, &gust, *used))
            continue;
        coppice_sprite_draw(sprite, pose, pixels, (size_t)canvas.width);
        reach_include_frame(used, pixels, canvas);
    }
    return true;
}

coppice_status coppice_sprite_bounds(coppice_box *out, const coppice_sprite *sprite,
                                     coppice_pose pose, bool whole_loop)
{
    coppice_canvas canvas = sprite->shadow.canvas;
    struct arena arena = {0};
    uint8_t *pixels = arena_take(&arena, (size_t)canvas.width, (size_t)canvas.height);
    if (!pixels)
        return COPPICE_NO_MEMORY;

    struct box used = BOX_NONE;
    coppice_sprite_draw(sprite, pose, pixels, (size_t)canvas.width);
    reach_include_frame(&used, pixels, canvas);
    bool moves = whole_loop && pose.phase != COPPICE_PHASE_REST && pose.wind != COPPICE_WIND_STILL;
    bool is_measured = !moves || measure_loop(&used, sprite, pose, pixels, &arena);
    arena_release(&arena);

    *out = box_published(used);
    return is_measured ? COPPICE_OK : COPPICE_NO_MEMORY;
}

coppice_status coppice_rig_create(coppice_rig **out, const coppice_sprite *sprite)
{
    *out = rig_cut(&sprite->painting);
    if (!*out)
        return COPPICE_NO_MEMORY;
    (*out)->springs = sprite->springs;
    return COPPICE_OK;
}

void coppice_rig_draw(const coppice_rig *rig, const coppice_sprite *sprite, uint8_t *pixels,
                      size_t stride)
{
    rig_draw(rig, &sprite->painting, pixels, stride);
}
