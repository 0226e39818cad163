#include "core/cutout/crown.h"

#include "core/base/error.h"
#include "core/style/oklab.h"

#define HUE_REACH        (42 * DEGREE)
#define CHROMA_LEAST     0.02f /* duller colours have no hue to speak of */
#define LEAF_SHARE_LEAST 0.1f

static bool has_hue_of(struct oklab color, struct oklab leaf)
{
    float chroma = oklab_chroma(color);
    float likeness = color.redness * leaf.redness + color.yellowness * leaf.yellowness;
    return chroma > CHROMA_LEAST && likeness > cosine(HUE_REACH) * chroma * oklab_chroma(leaf);
}

/* Marks leaves and their neighbours, and returns the number of leaves. */
static int mark_leafy(bool *leafy, const struct tracing *tracing, struct oklab leaf)
{
    int count = 0;
    for (int i = 0; i < tracing_area(tracing); i++) {
        if (!tracing->owners[i] || !has_hue_of(oklab_of(tracing->pixels[i].color), leaf))
            continue;
        count++;
        for (int which = 0; which < TRACING_AROUND; which++)
            leafy[tracing_around(tracing, i, which)] = true;
    }
    return count;
}

static void flood_wood(struct tracing *tracing, const bool *leafy, int *queue, int ground_row)
{
    int count = 0;
    for (int i = ground_row * tracing->width; i < (ground_row + 1) * tracing->width; i++) {
        if (tracing->owners[i]) {
            tracing->owners[i] = OWNER_WOOD;
            queue[count++] = i;
        }
    }
    for (int next = 0; next < count; next++) {
        for (int which = 0; which < TRACING_AROUND; which++) {
            int i = tracing_around(tracing, queue[next], which);
            if (tracing->owners[i] == OWNER_CROWN && !leafy[i]) {
                tracing->owners[i] = OWNER_WOOD;
                queue[count++] = i;
            }
        }
    }
}

coppice_status crown_find(struct tracing *tracing, coppice_color foliage, struct arena *arena,
                          coppice_error *error)
{
    struct oklab leaf = oklab_of(foliage);
    if (oklab_chroma(leaf) <= CHROMA_LEAST)
        return error_invalid(error, "foliage is found by its hue, and the colour given is a grey");

    struct patch paint = tracing_measure(tracing, OWNER_CROWN, OWNER_CROWN);
    bool *leafy = arena_take_zeroed(arena, (size_t)tracing_area(tracing), sizeof *leafy);
    int *queue = arena_take(arena, (size_t)paint.area, sizeof *queue);
    if (!leafy || !queue)
        return error_no_memory(error);

    if ((float)mark_leafy(leafy, tracing, leaf) < LEAF_SHARE_LEAST * (float)paint.area)
        return error_invalid(error,
                             "it has no foliage: too little of it has the hue of %02x%02x%02x",
                             foliage.red, foliage.green, foliage.blue);
    flood_wood(tracing, leafy, queue, paint.box.y + paint.box.height - 1);
    return COPPICE_OK;
}
