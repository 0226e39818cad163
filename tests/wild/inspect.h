/* Judges how a subject is drawn. Each function returns NULL, or says what is wrong. */
#ifndef TESTS_WILD_INSPECT_H
#define TESTS_WILD_INSPECT_H

#include "core/coppice.h"

/* The sprite and its rig must fill their images with inks that exist, and write nothing outside. */
const char *inspect_drawing(const coppice_subject *subject, coppice_pose pose);

/* Painted again with far more room round every part, not one pixel may differ. */
const char *inspect_clipping(const coppice_subject *subject);

/* Only the tips of its parts may have to be squeezed onto its canvas. */
const char *inspect_squeezing(const coppice_subject *subject);

#endif
