/* Draws a cutout's parts, either side by side or where the wind has put them. */
#include "core/cutout/cutout.h"
#include "core/motion/wind.h"

#define INSIDE_LIGHT 0.55f
#define INSIDE_INSET TRACING_MARGIN_LEAST

/* So that the inside is hidden at rest, and does not trail behind the silhouette in the wind. */
static bool is_deep(const struct tracing *tracing, int x, int y)
{
    for (int row = y - INSIDE_INSET; row <= y + INSIDE_INSET; row++) {
        for (int column = x - INSIDE_INSET; column <= x + INSIDE_INSET; column++) {
            if (tracing->pixels[row * tracing->width + column].alpha < UINT8_MAX)
                return false;
        }
    }
    return true;
}

static coppice_color darken(coppice_color lit)
{
    return (coppice_color){
        .red = (uint8_t)(INSIDE_LIGHT * (float)lit.red),
        .green = (uint8_t)(INSIDE_LIGHT * (float)lit.green),
        .blue = (uint8_t)(INSIDE_LIGHT * (float)lit.blue),
    };
}

/* `to` is where the left end of the part's row `y` goes. */
static void draw_row(coppice_pixel *to, const struct tracing *tracing, const coppice_rig_part *part,
                     int y)
{
    for (int x = part->place.x; x < part->place.x + part->place.width; x++, to++) {
        int owner = tracing->owners[y * tracing->width + x];
        coppice_pixel pixel = tracing->pixels[y * tracing->width + x];
        if (owner == part->layer) {
            *to = pixel;
        } else if (part->layer == OWNER_CROWN && owner > OWNER_CROWN && is_deep(tracing, x, y)) {
            *to = (coppice_pixel){darken(pixel.color), UINT8_MAX};
        }
    }
}

static coppice_pixel *pixel_at(coppice_picture *picture, int x, int y)
{
    return &picture->pixels[y * picture->width + x];
}

void coppice_cutout_draw_parts(const coppice_cutout *cutout, coppice_picture *picture)
{
    for (int i = 0; i < cutout->rig->count; i++) {
        const coppice_rig_part *part = &cutout->rig->parts[i];
        for (int row = 0; row < part->place.height; row++)
            draw_row(pixel_at(picture, part->image_x, part->image_y + row), &cutout->tracing, part,
                     part->place.y + row);
    }
}

void coppice_cutout_draw(const coppice_cutout *cutout, coppice_pose pose, coppice_picture *picture,
                         int left)
{
    struct gust gust = wind_gust(&cutout->rig->springs, pose);
    for (int i = 0; i < cutout->rig->count; i++) {
        const coppice_rig_part *part = &cutout->rig->parts[i];
        struct layer layer = {
            .motion = (enum motion)part->motion,
            .pivot_x = part->pivot_x,
            .pivot_y = part->pivot_y,
            .weight = part->weight,
        };
        struct sway shift = wind_layer_shift(&gust, &layer);
        for (int y = part->place.y; y < part->place.y + part->place.height; y++) {
            int slide;
            wind_row_shifts(&gust, &layer, y, 1, &slide);
            int x = left + part->place.x + shift.across + slide;
            draw_row(pixel_at(picture, x, y - shift.up), &cutout->tracing, part, y);
        }
    }
}
