/* PNG files of any kind, as 8-bit RGBA. Each function logs why it failed. */
#ifndef SERVER_FILES_PICTURE_FILE_H
#define SERVER_FILES_PICTURE_FILE_H

#include "core/coppice.h"

/* A transparent picture. The caller frees its pixels. */
bool picture_create(coppice_picture *out, int width, int height);

/* Refuses more than COPPICE_PICTURE_SIDE_MAX a side. The caller frees the pixels. */
bool picture_file_read(coppice_picture *out, const char *path);

bool picture_file_write(const char *path, const coppice_picture *picture);

#endif
