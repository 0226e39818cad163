/* The JSON that describes a rig's image: an atlas with a frame for each part. */
#ifndef API_RIG_ATLAS_H
#define API_RIG_ATLAS_H

#include "api/json.h"
#include "core/coppice.h"

/* Consumes `facts`, which begin meta.coppice. The caller frees the text; NULL means no memory. */
char *api_rig_atlas(const coppice_rig *rig, const char *image_name, int scale, json_t *facts);

#endif
