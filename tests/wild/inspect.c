#include "tests/wild/inspect.h"

#include <stdlib.h>
#include <string.h>

#include "core/life/subject.h"
#include "core/paint/confine.h"
#include "core/paint/easel.h"
#include "core/paint/paint.h"

#define SPARE_PIXELS 48 /* all round the larger canvas */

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

/* A leaf at the very edge may be cut, and those of a pattern are as large at any size. */
static const char *inspect_layer(const struct layer *layer, struct box room, int size)
{
    for (int y = layer->box.top; y < layer->box.bottom; y++) {
        for (int x = layer->box.left; x < layer->box.right; x++) {
            int8_t cell = *layer_at(layer, x, y);
            if (cell == CELL_EMPTY || cell >= CELL_RIM)
                continue;
            int across = greater_int(room.left - x, x + 1 - room.right);
            int out = greater_int(across, greater_int(room.top - y, y + 1 - room.bottom));
            bool is_wood = layer->matter == MATTER_WOOD && cell_role(cell) != ROLE_SNOW;
            if (out > (is_wood ? 3 + size / 48 : STAMP_WIDTH_MAX + size / 24))
                return is_wood ? "its wood is clipped" : "an organ is clipped";
        }
    }
    return NULL;
}

/* Returns the old room, as it lies on the new canvas. */
static struct box enlarge_canvas(struct plant *plant)
{
    struct easel old = easel_for(plant);
    float spare = plant_pixels(plant, SPARE_PIXELS);
    struct bounds extent = plant->extent;
    plant->extent = (struct bounds){extent.left - spare, extent.right + spare,
                                    extent.bottom - spare, extent.top + spare};

    struct easel new = easel_for(plant);
    int across = new.canvas.anchor_x - old.canvas.anchor_x;
    int down = new.canvas.anchor_y - old.canvas.anchor_y;
    struct box room = {old.room.left + across, old.room.top + down, old.room.right + across,
                       old.room.bottom + down};
    if (form_tiles(plant->form))
        return (struct box){new.room.left, room.top, new.room.right, room.bottom};
    return room;
}

const char *inspect_clipping(const coppice_subject *subject)
{
    struct arena arena = {0};
    struct plant plant;
    struct painting painting;
    if (!subject_raise(&plant, subject, &arena))
        abort();
    plant_confine(&plant);
    struct box room = enlarge_canvas(&plant);
    if (!paint_plant(&painting, &plant))
        abort();

    const char *fault = NULL;
    for (int i = 0; i < painting.count && !fault; i++) {
        if (painting.layers[i].matter != MATTER_LITTER)
            fault = inspect_layer(&painting.layers[i], room, plant.size);
    }
    arena_release(&arena);
    return fault;
}
