#ifndef CORE_CUTOUT_CUTOUT_H
#define CORE_CUTOUT_CUTOUT_H

#include "core/cutout/tracing.h"

/* A part's `layer` is the owner of its pixels. The dark inside of the crown has OWNER_CROWN. */
struct coppice_cutout {
    struct arena arena; /* holds the cutout itself, too */
    struct tracing tracing;
    coppice_rig *rig;
};

#endif
