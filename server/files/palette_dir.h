/* A folder of palettes, each named for its file. */
#ifndef SERVER_FILES_PALETTE_DIR_H
#define SERVER_FILES_PALETTE_DIR_H

#include "api/palettes.h"

/* A NULL folder has none. Logs why before it returns false. The caller frees `out->items`. */
bool palette_dir_load(api_palettes *out, const char *folder);

#endif
