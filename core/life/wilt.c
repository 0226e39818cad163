#include "core/life/wilt.h"

/* The share of its height that a soft plant loses by the last stage. */
#define SLUMP 0.65f

/* The least of its fall that a leaf takes, when the ground is too near for it to hang. */
#define LEAST_FALL 0.24f

static void hang_leaf(struct organ *leaf)
{
    vec3 span = vec_sub(leaf->tip, leaf->at);
    float length = greater(vec_length(span), 1e-6f);
    float drop = clamp(length * 0.9f - greater(span.y, 0) * 0.45f, 0, greater(leaf->at.y, 0));
    float room = drop / length;
    float out = mix(span.x, sign_of(span.x) * length, 0.3f) * mix(0.9f, 0.55f, room);

    vec3 bend = {out * 0.8f, greater(leaf->bend.y - leaf->at.y, 0) * 0.8f, 0};
    float fall = clamp(3 * room, LEAST_FALL, 1);
    leaf->bend = vec_mix(leaf->bend, vec_add(leaf->at, bend), fall);
    leaf->tip = vec_mix(leaf->tip, vec_add(leaf->at, (vec3){out, -drop, 0}), lesser(2 * fall, 1));
}

static void slump(struct plant *plant, float height)
{
    for (int i = 0; i < plant->node_count; i++)
        plant->nodes[i].at.y *= height;
    for (int i = 0; i < plant->organ_count; i++) {
        struct organ *organ = &plant->organs[i];
        organ->at.y *= height;
        organ->bend.y *= height;
        organ->tip.y *= height;
    }
}

void wilt_apply(struct plant *plant, enum decay decay)
{
    if (decay == DECAY_LIVING)
        return;
    for (int i = 0; i < plant->organ_count; i++) {
        if (organ_is_leaf(&plant->organs[i]) && !plant->organs[i].dry)
            hang_leaf(&plant->organs[i]);
    }
    if (plant->form->tissue == TISSUE_SOFT)
        slump(plant, 1 - SLUMP * progress((float)decay, DECAY_BARE, DECAY_SNAG));
}
