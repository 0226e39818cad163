/*
 * Crown-first growth: compose the clumps, then send a limb to each. The farthest go first and
 * become the main limbs; nearer clumps are served by branches off them.
 */
#include "core/grow/clumps.h"
#include "core/grow/methods.h"
#include "core/grow/sketch.h"
#include "core/grow/stem.h"

static int farthest_unserved(const struct plant *plant, const bool *served, vec3 fork)
{
    int farthest = 0;
    float most = -1;
    for (int i = 0; i < plant->organ_count; i++) {
        float distance = screen_distance(plant->organs[i].at, fork);
        if (!served[i] && distance > most) {
            most = distance;
            farthest = i;
        }
    }
    return farthest;
}

bool grow_crown_first(struct plant *plant, const struct envelope *envelope)
{
    if (sketch_suits(plant))
        sketch_compose(plant, envelope);
    else
        clumps_compose(plant, envelope);
    stem_raise_leader(plant, envelope);

    bool served[ORGANS_MAX] = {false};
    vec3 fork = {0, plant->form->trunk.fork, 0};
    for (int i = 0; i < plant->organ_count; i++) {
        int next = farthest_unserved(plant, served, fork);
        served[next] = true;
        if (!plant->organs[next].behind)
            stem_serve(plant, &plant->organs[next]);
    }
    return true;
}
