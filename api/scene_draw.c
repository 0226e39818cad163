/*
 * Floors and plants are laid from far to near, one at a time. Until all are down and their inks
 * can be merged, a pixel holds a slot: its source's number times API_PLANT_INKS, plus its ink.
 */
#include "api/scene_draw.h"

#include "api/draw.h"
#include "api/layout.h"
#include "api/scene.h"
#include "api/unify.h"

#include <stdlib.h>
#include <sys/param.h>

#define SOURCES_MAX (API_SPRITES_MAX + COPPICE_BAND_COUNT)

#define CHUNK 16 /* pixels */

_Static_assert(UINT16_MAX / API_PLANT_INKS >= SOURCES_MAX, "every slot fits in a pixel");

typedef struct {
    const api_request *request;
    api_scene *plan;
    api_image *image;
    uint16_t *slots; /* one for each pixel of the image */
    api_inks *sources;
    int source_count;
    int floor; /* the first slot of the band's floor */
} stage;

/* Returns its first slot. */
static int add_source(stage *self, coppice_palette palette)
{
    palette.shadow_is_translucent = false;
    self->sources[self->source_count].palette = palette;
    return self->source_count++ * API_PLANT_INKS;
}

/* A shadow only shades the floor. With no branches, a whole chunk becomes vector code. */
static inline void lay_chunk(uint16_t *restrict slots, const uint8_t *restrict inks, int count,
                             uint16_t first_slot, uint16_t floor)
{
    for (int i = 0; i < count; i++) {
        bool is_floor = (uint16_t)(slots[i] - floor - 1) < API_PLANT_INKS - 1;
        uint16_t shaded = is_floor ? floor + COPPICE_FLOOR_SHADE_INK : slots[i];
        uint16_t laid = inks[i] == COPPICE_SHADOW_INK ? shaded : first_slot + inks[i];
        slots[i] = inks[i] ? laid : slots[i];
    }
}

static void lay_run(uint16_t *slots, const uint8_t *inks, int count, uint16_t first_slot,
                    uint16_t floor)
{
    int i = 0;
    for (; i + CHUNK <= count; i += CHUNK)
        lay_chunk(slots + i, inks + i, CHUNK, first_slot, floor);
    lay_chunk(slots + i, inks + i, count - i, first_slot, floor);
}

/* What leaves one side of the frame comes in at the other. */
static void lay(stage *self, const api_frame *frame, const uint8_t *pixels, coppice_box box,
                int first_slot)
{
    int width = frame->canvas.width;
    int left = (box.x % width + width) % width;
    for (int y = MAX(box.y, 0); y < MIN(box.y + box.height, frame->canvas.height); y++) {
        const uint8_t *inks = pixels + (size_t)(y - box.y) * (size_t)box.width;
        uint16_t *row = self->slots + (size_t)y * (size_t)self->image->width + frame->x;
        for (int done = 0, x = left; done < box.width; done += width - x, x = 0)
            lay_run(row + x, inks + done, MIN(box.width - done, width - x), (uint16_t)first_slot,
                    (uint16_t)self->floor);
    }
}

static bool lay_floor(stage *self, coppice_band band, const api_options *options)
{
    const coppice_scene *scene = &self->plan->scene;
    uint8_t *pixels = malloc((size_t)scene->width * (size_t)scene->height);
    if (!pixels)
        return false;

    coppice_subject weather = api_options_subject(options, NULL);
    coppice_floor_draw(scene, band, pixels);
    self->floor = add_source(self, coppice_floor_palette(scene, band, &weather));
    for (api_frame frame = api_frames_begin(self->request); api_frames_next(&frame);)
        lay(self, &frame, pixels, (coppice_box){0, 0, scene->width, scene->height}, self->floor);
    free(pixels);
    return true;
}

static bool lay_plant(stage *self, const coppice_planting *planting, const api_options *options)
{
    coppice_subject subject = api_options_subject(options, planting->species);
    subject.seed = api_draw_seed(options->seed);
    subject.style.shadow = COPPICE_SHADOW_UNDER;
    coppice_canvas canvas = coppice_subject_canvas(&subject);
    coppice_box box = {planting->x - canvas.anchor_x, planting->y - canvas.anchor_y, canvas.width,
                       canvas.height};

    coppice_sprite *sprite = NULL;
    uint8_t *pixels = malloc((size_t)canvas.width * (size_t)canvas.height);
    bool is_grown = pixels && coppice_sprite_create(&sprite, &subject) == COPPICE_OK;
    if (is_grown) {
        int first_slot = add_source(self, *coppice_sprite_palette(sprite));
        for (api_frame frame = api_frames_begin(self->request); api_frames_next(&frame);) {
            coppice_sprite_draw(sprite, api_scene_pose(&frame, planting), pixels,
                                (size_t)canvas.width);
            lay(self, &frame, pixels, box, first_slot);
        }
    }
    coppice_sprite_destroy(sprite);
    free(pixels);
    return is_grown;
}

static bool lay_band(stage *self, coppice_band band)
{
    const api_scene *plan = self->plan;
    api_options options = api_scene_band_options(self->request, plan, band);
    bool is_laid = lay_floor(self, band, &options);
    for (int i = plan->starts[band]; is_laid && i < plan->starts[band + 1]; i++) {
        api_scene_choose(&options, &plan->plantings[i]);
        is_laid = lay_plant(self, &plan->plantings[i], &options);
    }
    return is_laid;
}

static bool lay_bands(stage *self)
{
    for (coppice_band band = self->plan->first; band <= self->plan->last; band++) {
        if (!lay_band(self, band))
            return false;
    }
    return true;
}

static bool resolve_slots(stage *self)
{
    api_image *image = self->image;
    size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++)
        self->sources[self->slots[i] / API_PLANT_INKS].pixels[self->slots[i] % API_PLANT_INKS]++;
    if (!api_unify_palettes(&image->palette, self->sources, self->source_count))
        return false;

    const uint16_t *slot = self->slots;
    for (int y = 0; y < image->height; y++) {
        uint8_t *row = api_image_row(image, y);
        for (int x = 0; x < image->width; x++, slot++)
            row[x] = self->sources[*slot / API_PLANT_INKS].merged[*slot % API_PLANT_INKS];
    }
    return true;
}

api_image *api_scene_draw(const api_request *request)
{
    api_layout layout = api_layout_plan(request);
    int width = layout.width / request->options.scale;
    int height = layout.height / request->options.scale;
    stage self = {
        .request = request,
        .plan = api_scene_plan(request),
        .image = api_image_create(width, height),
        .slots = calloc((size_t)width * (size_t)height, sizeof *self.slots),
        .sources = calloc(SOURCES_MAX, sizeof *self.sources),
    };

    bool is_drawn = self.plan && self.image && self.slots && self.sources && lay_bands(&self) &&
                    resolve_slots(&self);

    free(self.sources);
    free(self.slots);
    free(self.plan);
    if (!is_drawn)
        free(self.image);
    return is_drawn ? self.image : NULL;
}
