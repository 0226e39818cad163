#include "tests/wild/inspect.h"

#include <stdlib.h>
#include <string.h>

#include "core/life/subject.h"
#include "core/paint/confine.h"
#include "core/paint/easel.h"
#include "core/paint/paint.h"

#define SPARE_PIXELS 48 /* all round each layer */

#define TIP_PIXELS         4
#define SIZE_PER_TIP_PIXEL 24

#define GUARD       4 /* pixels all round an image */
#define GUARD_VALUE 0xEE

struct guarded {
    int width;
    int height;
    size_t stride;
    uint8_t *bytes;
    uint8_t *pixels;
};

static struct guarded guarded_create(int width, int height)
{
    struct guarded image = {.width = width, .height = height, .stride = (size_t)width + 2 * GUARD};
    size_t size = image.stride * ((size_t)height + 2 * GUARD);
    image.bytes = malloc(size);
    if (!image.bytes)
        abort();
    memset(image.bytes, GUARD_VALUE, size);
    image.pixels = image.bytes + GUARD * image.stride + GUARD;
    return image;
}

/* Frees the image. */
static const char *guarded_judge(struct guarded image, const coppice_sprite *sprite)
{
    const char *fault = NULL;
    int inks = coppice_sprite_palette(sprite)->count;
    for (int y = -GUARD; y < image.height + GUARD; y++) {
        for (int x = -GUARD; x < image.width + GUARD; x++) {
            uint8_t ink = image.pixels[y * (ptrdiff_t)image.stride + x];
            bool is_inside = x >= 0 && x < image.width && y >= 0 && y < image.height;
            if (is_inside ? ink >= inks : ink != GUARD_VALUE)
                fault = is_inside ? "a pixel has no colour" : "it draws outside its image";
        }
    }
    free(image.bytes);
    return fault;
}

static bool touches_edge(struct guarded image, bool tiles)
{
    for (int x = 0; x < image.width; x++) {
        if (image.pixels[x])
            return true;
    }
    for (int y = 0; y < image.height && !tiles; y++) {
        const uint8_t *row = image.pixels + (size_t)y * image.stride;
        if (row[0] || row[image.width - 1])
            return true;
    }
    return false;
}

static const char *inspect_rig(const coppice_sprite *sprite, coppice_canvas canvas)
{
    coppice_rig *rig;
    if (coppice_rig_create(&rig, sprite) != COPPICE_OK)
        return "it has no rig";
    bool fits = rig->width <= COPPICE_RIG_SPAN * canvas.width &&
                rig->height <= COPPICE_RIG_SPAN * canvas.height;
    bool is_empty = rig->width < 1 || rig->height < 1;

    struct guarded image = guarded_create(rig->width, rig->height);
    for (int y = 0; y < rig->height; y++)
        memset(image.pixels + (size_t)y * image.stride, 0, (size_t)rig->width);
    coppice_rig_draw(rig, sprite, image.pixels, image.stride);
    free(rig);
    const char *fault = guarded_judge(image, sprite);
    return !fits ? "its rig is too large" : is_empty ? "its rig has no image" : fault;
}

const char *inspect_drawing(const coppice_subject *subject, coppice_pose pose)
{
    coppice_canvas canvas = coppice_subject_canvas(subject);
    if (canvas.anchor_x < 0 || canvas.anchor_x > canvas.width || canvas.anchor_y < 0 ||
        canvas.anchor_y >= canvas.height)
        return "its anchor is outside its canvas";
    coppice_sprite *sprite;
    if (coppice_sprite_create(&sprite, subject) != COPPICE_OK)
        return "it does not grow";

    struct guarded image = guarded_create(canvas.width, canvas.height);
    coppice_sprite_draw(sprite, pose, image.pixels, image.stride);
    bool is_cut = touches_edge(image, form_tiles(&subject->species->forms[subject->age]));
    const char *fault = guarded_judge(image, sprite);
    if (!fault && is_cut)
        fault = "it touches the edge of its canvas";
    if (!fault)
        fault = inspect_rig(sprite, canvas);
    coppice_sprite_destroy(sprite);
    return fault;
}

static bool has_same_paint(const struct layer *layer, const struct layer *roomier)
{
    struct box paint = layer_paint_box(layer);
    struct box other = layer_paint_box(roomier);
    if (!box_contains(paint, other) || !box_contains(other, paint))
        return false;
    for (int y = paint.top; y < paint.bottom; y++) {
        if (memcmp(layer_at(layer, paint.left, y), layer_at(roomier, paint.left, y),
                   (size_t)(paint.right - paint.left)) != 0)
            return false;
    }
    return true;
}

static struct easel raise_plant(struct plant *out, const coppice_subject *subject,
                                struct arena *arena)
{
    if (!subject_raise(out, subject, arena))
        abort();
    plant_confine(out);
    return easel_for(out);
}

static struct painting painted_whole(struct easel easel, int spare)
{
    struct painting painting;
    easel.spare = spare;
    if (!paint_whole(&painting, &easel))
        abort();
    return painting;
}

const char *inspect_clipping(const coppice_subject *subject)
{
    struct arena arena = {0};
    struct plant plant;
    struct easel easel = raise_plant(&plant, subject, &arena);
    struct painting painting = painted_whole(easel, 0);
    struct painting roomier = painted_whole(easel, SPARE_PIXELS);

    bool is_whole = true;
    for (int i = 0; i < painting.count && is_whole; i++)
        is_whole = has_same_paint(&painting.layers[i], &roomier.layers[i]);
    arena_release(&arena);
    return is_whole ? NULL : "a part is clipped";
}

const char *inspect_squeezing(const coppice_subject *subject)
{
    struct arena arena = {0};
    struct plant plant;
    struct easel easel = raise_plant(&plant, subject, &arena);
    struct painting painting = painted_whole(easel, 0);

    struct box allowed = box_grown(easel.room, TIP_PIXELS + plant.size / SIZE_PER_TIP_PIXEL);
    bool is_near = true;
    for (int i = 0; i < painting.count && is_near; i++)
        is_near = box_contains(allowed, layer_paint_box(&painting.layers[i]));
    arena_release(&arena);
    return is_near ? NULL : "more than the tip of a part is squeezed";
}
