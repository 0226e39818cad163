#include "core/species/uses.h"

#include <string.h>

#include "core/base/maths.h"

enum {
    CROWN_FIRST = 1 << METHOD_CROWN_FIRST,
    WHORLS = 1 << METHOD_WHORLS,
    WEBER_PENN = 1 << METHOD_WEBER_PENN,
    COLONIZATION = 1 << METHOD_COLONIZATION,
    L_SYSTEM = 1 << METHOD_L_SYSTEM,
    PARTICLE_FLOW = 1 << METHOD_PARTICLE_FLOW,
    TRANSPORT = 1 << METHOD_TRANSPORT,
    PACHYCAUL = 1 << METHOD_PACHYCAUL,
    JOINTS = 1 << METHOD_JOINTS,
    CLIPPING = 1 << METHOD_CLIPPING,
    FLOWER = 1 << METHOD_FLOWER,
    MUSHROOM = 1 << METHOD_MUSHROOM,
    MEADOW = 1 << METHOD_MEADOW,
    TUSSOCK = 1 << METHOD_TUSSOCK,
    SOFT_L_SYSTEM = 1 << METHOD_SOFT_L_SYSTEM,

    FROM_WOOD = WEBER_PENN | L_SYSTEM | TRANSPORT,
    BROADLEAF = FROM_WOOD | CROWN_FIRST | COLONIZATION | PARTICLE_FLOW,
    SKETCHED = BROADLEAF | WHORLS,
    LEAFY = SKETCHED | PACHYCAUL | CLIPPING,
    WOODED = LEAFY | JOINTS,
    GRASSY = MEADOW | TUSSOCK,
    HERBS = GRASSY | FLOWER | MUSHROOM,
    WOODLESS = HERBS | SOFT_L_SYSTEM,
    ALL = WOODED | WOODLESS,
};

/* The first row that begins a field's name is its row. A field with none is used by all. */
static const struct {
    const char *start;
    int methods;
} USES[] = {
    {"crown.width", ALL},
    {"crown.base", WOODED | FLOWER | MEADOW | SOFT_L_SYSTEM},
    {"crown.", WOODED},
    {"trunk.girth", ALL},
    {"trunk.leader", SKETCHED},
    {"trunk.", WOODED},
    {"limbs.angle", SKETCHED},
    {"limbs.", LEAFY},
    {"twigs.", WOODED},
    {"clumps.fall", ALL},
    {"clumps.", LEAFY},
    {"sketch.", SKETCHED},
    {"whorls.", WHORLS},
    {"sprays.", WHORLS},
    {"fronds.", PACHYCAUL | SOFT_L_SYSTEM},
    {"flesh.", PACHYCAUL | JOINTS},
    {"foliage.shadow", ALL},
    {"foliage.light", ALL},
    {"foliage.inside", WOODED},
    {"foliage.scale", LEAFY | FLOWER | SOFT_L_SYSTEM},
    {"foliage.", LEAFY},
    {"bark.", WOODED},
    {"skeleton.gap", FROM_WOOD | COLONIZATION | PARTICLE_FLOW},
    {"skeleton.", FROM_WOOD},
    {"weber_penn.", WEBER_PENN},
    {"colonization.", COLONIZATION | CLIPPING},
    {"l_system.tropism.", L_SYSTEM},
    {"l_system.", L_SYSTEM | SOFT_L_SYSTEM},
    {"particle_flow.", PARTICLE_FLOW},
    {"transport.", TRANSPORT},
    {"pachycaul.", PACHYCAUL},
    {"rosette.", PACHYCAUL},
    {"joints.", JOINTS},
    {"clipping.", CLIPPING},
    {"stalks.girth", WOODLESS},
    {"stalks.", HERBS},
    {"leaf.stalk", WOODLESS},
    {"leaf.", HERBS},
    {"stem_leaves.", FLOWER | GRASSY},
    {"root_leaves.", HERBS},
    {"mound.count", FLOWER | MUSHROOM},
    {"mound.", FLOWER},
    {"spike.count", FLOWER | SOFT_L_SYSTEM},
    {"spike.", FLOWER},
    {"flower.petals", WOODLESS},
    {"flower.", FLOWER | SOFT_L_SYSTEM},
    {"cap.", MUSHROOM},
    {"stipe.", MUSHROOM},
    {"turf.", MUSHROOM},
    {"tussock.", GRASSY},
    {"panicle.", GRASSY},
    {"leaves_under", WOODED},
    {"litter", WOODED},
    {"vigour.caps", MUSHROOM},
    {"vigour.", WOODLESS},
    {"accent.", WOODED},
    {"ornament.drop", PACHYCAUL},
    {"ornament.run", PACHYCAUL},
    {"ornament.spread", PACHYCAUL},
    {"ornament.", WOODED},
};

bool method_uses(enum method method, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(USES); i++) {
        if (strncmp(name, USES[i].start, strlen(USES[i].start)) == 0)
            return USES[i].methods & 1 << method;
    }
    return true;
}
