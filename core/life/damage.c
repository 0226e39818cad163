#include "core/life/damage.h"

#include "core/grow/roots.h"
#include "core/life/axes.h"
#include "core/life/felling.h"
#include "core/life/storm.h"

/* Lightning kills the crown above this height. */
#define STRUCK_HEIGHT 0.72f

struct bounds damage_extent(const struct plant *plant)
{
    const struct form *form = plant->form;
    if (plant_is_fallen(plant))
        return felling_extent(plant);

    float roots = roots_reach(form, plant->size);
    float reach = greater(form->crown.width / 2, roots);
    float low_boughs = form->crown.width / 2 * VIEW_TILT - form->crown.base;
    return (struct bounds){-reach, reach, -greater(roots_depth(form, plant->size), low_boughs), 1};
}

/* The top withers, and clumps before the trunk give way so that its whole scar shows. */
static void scorch(struct plant *plant)
{
    int kept = 0;
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ organ = plant->organs[i];
        bool is_clump = organ.kind == ORGAN_CLUMP;
        bool before = is_clump && fabsf(organ.at.x) < organ.radius * 0.9f;
        float height = is_clump ? organ.at.y : (organ.at.y + organ.tip.y) / 2;
        if (before && height > STRUCK_HEIGHT)
            continue;

        organ.behind |= before;
        organ.withered = height > STRUCK_HEIGHT - 0.1f && !before;
        organ.leaves *= organ.withered && is_clump ? WITHERED_LEAVES : 1;
        plant->organs[kept++] = organ;
    }
    plant->organ_count = kept;
}

static bool strike(struct plant *plant)
{
    const struct axis *axes = axes_find(plant);
    if (!axes)
        return false;
    /* Tiers meet at the stem and cannot be parted, so there the scar is shown over them. */
    bool tiered = plant->organ_count > 0 && plant->organs[0].kind != ORGAN_CLUMP;
    for (int i = 0; i < plant->node_count; i++) {
        struct node *node = &plant->nodes[i];
        node->scarred = axes[i].order == 0;
        node->in_front = node->scarred && tiered && node->at.y > plant->form->crown.base;
    }
    scorch(plant);
    return true;
}

bool damage_apply(struct plant *plant)
{
    switch (plant->damage) {
    case COPPICE_STORM:
        return storm_snap_limb(plant);
    case COPPICE_LIGHTNING:
        return strike(plant);
    case COPPICE_WINDTHROW:
        felling_uproot(plant);
        return true;
    case COPPICE_STUMP:
        return felling_leave_stump(plant);
    case COPPICE_FELLED:
        return felling_leave_log(plant);
    default:
        return true;
    }
}
