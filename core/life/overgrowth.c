#include "core/life/overgrowth.h"

static const struct ramp RAMPS[COPPICE_OVERGROWTH_COUNT] = {
    [COPPICE_IVY] = {.given = true,
                     .tones = {{10, 26, 32},
                               {16, 52, 50},
                               {24, 84, 62},
                               {42, 122, 74},
                               {84, 164, 88},
                               {160, 210, 128}}},
    [COPPICE_VINES] = {.given = true,
                       .tones = {{22, 40, 34},
                                 {38, 72, 42},
                                 {66, 112, 46},
                                 {106, 154, 52},
                                 {154, 194, 68},
                                 {206, 226, 112}}},
    [COPPICE_MOSS] = {.given = true,
                      .tones = {{24, 34, 28},
                                {44, 64, 34},
                                {72, 98, 38},
                                {106, 134, 42},
                                {146, 170, 54},
                                {192, 204, 88}}},
};

void overgrowth_look(struct look *look, const coppice_species *host, coppice_overgrowth overgrowth)
{
    if (overgrowth == COPPICE_NOT_OVERGROWN)
        return;
    if (look->accent.share > 0.5f && look->accent.place == ACCENT_ON_CLUMPS) {
        look->ramp = look->accent.ramp;
        look->pattern = look->accent.pattern;
    }
    look->accent.share = 0;
    look->accent.ramp = RAMPS[overgrowth];
    look->accent.pattern =
        host->climbing_leaf ? host->climbing_leaf : host->forms[0].foliage.pattern;
}
