/* What an overgrown tree gives up: its second leaf colour, whose inks the overgrowth takes. */
#ifndef CORE_LIFE_OVERGROWTH_H
#define CORE_LIFE_OVERGROWTH_H

#include "core/species/species.h"

void overgrowth_look(struct look *look, const coppice_species *host, coppice_overgrowth overgrowth);

#endif
