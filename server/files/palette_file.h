/* Reads the palettes that pixel editors save: .hex, a colour a line, and GIMP's .gpl. */
#ifndef SERVER_FILES_PALETTE_FILE_H
#define SERVER_FILES_PALETTE_FILE_H

#include "core/coppice.h"

#include <stdio.h>

/* Whether a file's name ends as one of those does. */
bool palette_file_is_named(const char *name);

/* Logs the file, the line and the fault before it returns false. */
bool palette_file_read(coppice_swatches *out, const char *path);

/* The same, for a file that is open. */
bool palette_stream_read(coppice_swatches *out, FILE *stream, const char *path);

#endif
