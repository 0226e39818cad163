/* A picture of plants standing in a row on one ground line. */
#ifndef DOCS_GALLERY_SHEET_H
#define DOCS_GALLERY_SHEET_H

#include "core/coppice.h"

/* `gap` is the clear pixels between neighbours, and may be negative. Says why it fails. */
bool sheet_write(const char *path, const coppice_subject *subjects, int count, int gap, int scale);

#endif
