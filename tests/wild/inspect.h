/* Judges how a subject is drawn. Each function returns NULL, or says what is wrong. */
#ifndef TESTS_WILD_INSPECT_H
#define TESTS_WILD_INSPECT_H

#include "core/coppice.h"

/* The sprite and its rig must fill their images with inks that exist, and write nothing outside. */
const char *inspect_drawing(const coppice_subject *subject, coppice_pose pose);

/* Painted on a larger canvas, it must not spread far past where the real one ends. */
const char *inspect_clipping(const coppice_subject *subject);

#endif
