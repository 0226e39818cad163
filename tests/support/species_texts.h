/* Users' files, written in a test. */
#ifndef TESTS_SUPPORT_SPECIES_TEXTS_H
#define TESTS_SUPPORT_SPECIES_TEXTS_H

#include "core/coppice.h"

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Loads them as 0.json, 1.json and so on. A single quote stands for a double one. */
coppice_status load_texts(coppice_catalog **out, const char *const *texts, coppice_error *error);

/* Ends the test if they do not load. */
coppice_catalog *catalog_of(const char *const *texts);

#endif
