#include "core/cutout/cutout.h"

#include "core/base/error.h"
#include "core/cutout/clumps.h"
#include "core/cutout/crown.h"
#include "core/cutout/tiers.h"
#include "core/motion/wind.h"

#define STILL_BELOW   0.25f /* of the plant's height: lower pieces stay with the wood */
#define WEIGHT_AT_HUB 0.35f /* of a piece in the middle of the crown; 1 at its edge */

static const struct form BROAD = {.wind = {.flutter = 1}};
static const struct form SPIRE = {.wind = {.flutter = 0.4f, .bend = 1, .lag = 0.15f}};

static coppice_status check_picture(const coppice_picture *picture, coppice_error *error)
{
    int area = picture->width * picture->height;
    int clear = 0;
    for (int i = 0; i < area; i++)
        clear += picture->pixels[i].alpha == 0;
    if (clear == 0)
        return error_invalid(error, "it has no transparency; erase the background first");
    if (clear == area)
        return error_invalid(error, "it is wholly transparent");
    return COPPICE_OK;
}

/* Leaves room all round for the wind. */
static bool trace(struct tracing *out, const coppice_picture *picture, struct arena *arena)
{
    int margin = greater_int(wind_sway_limit(&BROAD, picture->height).across,
                             wind_sway_limit(&SPIRE, picture->height).across);
    margin = greater_int(margin, TRACING_MARGIN_LEAST);
    out->width = picture->width + 2 * margin;
    out->height = picture->height + 2 * margin;
    out->owner_count = OWNER_FIRST_PIECE;
    out->pixels = arena_take_zeroed(arena, (size_t)tracing_area(out), sizeof *out->pixels);
    out->owners = arena_take_zeroed(arena, (size_t)tracing_area(out), sizeof *out->owners);
    if (!out->pixels || !out->owners)
        return false;

    const coppice_pixel *pixel = picture->pixels;
    for (int y = margin; y < margin + picture->height; y++) {
        for (int x = margin; x < margin + picture->width; x++, pixel++) {
            out->pixels[y * out->width + x] = *pixel;
            out->owners[y * out->width + x] = pixel->alpha > 0 ? OWNER_CROWN : OWNER_NONE;
        }
    }
    return true;
}

/* Under the middle of the lowest row of paint, which is always wood. */
static coppice_canvas canvas_of(const struct tracing *tracing, coppice_box paint)
{
    struct tracing foot = *tracing;
    foot.owners += (ptrdiff_t)(paint.y + paint.height - 1) * tracing->width;
    foot.height = 1;
    coppice_box ground = tracing_measure(&foot, OWNER_WOOD, OWNER_WOOD).box;
    return (coppice_canvas){tracing->width, tracing->height, ground.x + ground.width / 2,
                            paint.y + paint.height};
}

static float weight_of(struct patch piece, struct patch crown)
{
    float across = (float)(piece.middle_x - crown.middle_x) / (float)crown.box.width;
    float down = (float)(piece.middle_y - crown.middle_y) / (float)crown.box.height;
    return mix(WEIGHT_AT_HUB, 1, lesser(2 * sqrtf(square(across) + square(down)), 1));
}

static void add_part(coppice_rig *rig, int owner, struct patch patch, float weight)
{
    if (patch.area == 0)
        return;
    rig->parts[rig->count++] = (coppice_rig_part){
        .place = patch.box,
        .pivot_x = patch.middle_x,
        .pivot_y = patch.middle_y,
        .motion = weight > 0 ? COPPICE_MOTION_FLUTTER : COPPICE_MOTION_BEND,
        .weight = weight,
        .layer = owner,
        .layers = 1,
    };
}

static void assemble(coppice_rig *rig, const struct tracing *tracing, struct patch crown,
                     const struct form *form)
{
    coppice_box paint = tracing_measure(tracing, OWNER_WOOD, UINT8_MAX).box;
    rig->canvas = canvas_of(tracing, paint);
    rig->springs = wind_form_springs(form, paint.height, false);
    rig->springs.still_row = rig->canvas.anchor_y;
    rig->springs.top_row = paint.y;

    add_part(rig, OWNER_CROWN, crown, 0);
    add_part(rig, OWNER_WOOD, tracing_measure(tracing, OWNER_WOOD, OWNER_WOOD), 0);
    for (int owner = tracing->owner_count - 1; owner >= OWNER_FIRST_PIECE; owner--) {
        struct patch piece = tracing_measure(tracing, owner, owner);
        bool is_low =
            (float)(rig->canvas.anchor_y - piece.middle_y) < STILL_BELOW * (float)paint.height;
        add_part(rig, owner, piece, is_low ? 0 : weight_of(piece, crown));
    }
    coppice_rig_pack(rig);
}

static coppice_status cut_out(coppice_cutout *cutout, const coppice_picture *picture,
                              coppice_color foliage, struct arena *arena, coppice_error *error)
{
    struct tracing *tracing = &cutout->tracing;
    cutout->rig =
        arena_take_zeroed(arena, 1, sizeof(coppice_rig) + OWNER_COUNT * sizeof(coppice_rig_part));
    if (!cutout->rig || !trace(tracing, picture, arena))
        return error_no_memory(error);
    coppice_status status = crown_find(tracing, foliage, arena, error);
    if (status != COPPICE_OK)
        return status;

    struct patch crown = tracing_measure(tracing, OWNER_CROWN, OWNER_CROWN);
    if (crown.area == 0)
        return error_invalid(error, "it has no foliage above its lowest row");
    bool is_spire = tiers_suit(tracing, crown);
    if (is_spire)
        tiers_trace(tracing, crown);
    else if (!clumps_trace(tracing, crown, arena))
        return error_no_memory(error);
    assemble(cutout->rig, tracing, crown, is_spire ? &SPIRE : &BROAD);
    return COPPICE_OK;
}

coppice_status coppice_cutout_create(coppice_cutout **out, const coppice_picture *picture,
                                     coppice_color foliage, coppice_error *error)
{
    *out = NULL;
    coppice_status status = check_picture(picture, error);
    if (status != COPPICE_OK)
        return status;

    struct arena arena = {0};
    coppice_cutout *cutout = arena_take(&arena, 1, sizeof *cutout);
    if (!cutout)
        return error_no_memory(error);
    status = cut_out(cutout, picture, foliage, &arena, error);
    if (status != COPPICE_OK) {
        arena_release(&arena);
        return status;
    }
    cutout->arena = arena;
    *out = cutout;
    return COPPICE_OK;
}

void coppice_cutout_destroy(coppice_cutout *cutout)
{
    if (cutout)
        arena_release(&cutout->arena);
}

const coppice_rig *coppice_cutout_rig(const coppice_cutout *cutout)
{
    return cutout->rig;
}
