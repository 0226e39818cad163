#include "core/paint/petals.h"

static const struct curve POINTED = {7, {0.45f, 0.88f, 1, 0.97f, 0.8f, 0.5f, 0.05f}};
static const struct curve ROUNDED = {7, {0.2f, 0.35f, 0.6f, 0.88f, 1, 0.92f, 0.5f}};
static const struct curve LENS = {7, {0.15f, 0.65f, 0.92f, 1, 0.92f, 0.65f, 0.15f}};
static const struct curve WEDGE = {6, {0.2f, 0.45f, 0.7f, 1, 0.9f, 0.1f}};
static const struct curve FLARE = {5, {0.3f, 0.38f, 0.5f, 0.7f, 1}};
static const struct curve TUBE = {6, {0.4f, 0.75f, 0.82f, 0.82f, 0.85f, 1}};

/* The far petal, the two sides and the near one. */
static const struct petal CUP[] = {
    {{{0, -0.6f, 0}, {0, 0.2f, 0}, {0, 1.02f, 0}}, 0.55f, &POINTED, -1.6f, false},
    {{{0.1f, -0.9f, 0}, {0.62f, -0.3f, 0}, {0.6f, 1, 0}}, 0.38f, &POINTED, -0.7f, false},
    {{{-0.1f, -0.9f, 0}, {-0.62f, -0.3f, 0}, {-0.6f, 1, 0}}, 0.38f, &POINTED, 0.1f, false},
    {{{0, -1, 0}, {0, -0.2f, 0}, {0, 0.72f, 0}}, 0.45f, &POINTED, 0.3f, false},
    {.profile = NULL},
};

/* Two far petals, the blotch and its boss, and two near petals. */
static const struct petal BOWL[] = {
    {{{0, 0, 0}, {0.3f, 0.35f, 0}, {0.62f, 0.68f, 0}}, 0.56f, &ROUNDED, -0.6f, false},
    {{{0, 0, 0}, {-0.3f, 0.4f, 0}, {-0.55f, 0.76f, 0}}, 0.58f, &ROUNDED, -0.3f, false},
    {{{-0.46f, 0.05f, 0}, {0, 0.05f, 0}, {0.46f, 0.05f, 0}}, 0.34f, &LENS, -1.6f, true},
    {{{-0.14f, 0.12f, 0}, {0, 0.12f, 0}, {0.14f, 0.12f, 0}}, 0.12f, &LENS, 1, true},
    {{{1, 0.2f, 0}, {0.65f, -0.55f, 0}, {-0.2f, -0.52f, 0}}, 0.36f, &LENS, -0.8f, false},
    {{{-1, 0.2f, 0}, {-0.65f, -0.55f, 0}, {0.3f, -0.5f, 0}}, 0.36f, &LENS, -0.2f, false},
    {.profile = NULL},
};

/* Two lips, the tube and its mouth. */
static const struct petal BELL[] = {
    {{{-0.2f, 0.3f, 0}, {-0.45f, 0.95f, 0}, {-0.85f, 0.7f, 0}}, 0.16f, &POINTED, 0.5f, false},
    {{{0.2f, 0.3f, 0}, {0.45f, 0.95f, 0}, {0.85f, 0.7f, 0}}, 0.16f, &POINTED, 0.5f, false},
    {{{0, -1, 0}, {0, 0, 0}, {0, 0.7f, 0}}, 0.55f, &TUBE, 0, false},
    {{{-0.5f, 0.72f, 0}, {0, 0.8f, 0}, {0.5f, 0.72f, 0}}, 0.24f, &LENS, 0, true},
    {.profile = NULL},
};

/* Five outer petals, the dark heart, two rims behind it, its coil, and two petals that cup it. */
static const struct petal SWIRL[] = {
    {{{0, 0.1f, 0}, {-0.3f, 0.5f, 0}, {-0.55f, 0.82f, 0}}, 0.5f, &ROUNDED, 0, false},
    {{{0, 0.1f, 0}, {0.3f, 0.5f, 0}, {0.6f, 0.78f, 0}}, 0.5f, &ROUNDED, -0.4f, false},
    {{{0, 0, 0}, {0.5f, -0.1f, 0}, {1.02f, -0.25f, 0}}, 0.5f, &ROUNDED, -0.9f, false},
    {{{0, 0, 0}, {-0.5f, -0.1f, 0}, {-1.02f, -0.2f, 0}}, 0.5f, &ROUNDED, -0.1f, false},
    {{{0, 0, 0}, {0, -0.5f, 0}, {0.03f, -0.98f, 0}}, 0.55f, &ROUNDED, -0.6f, false},
    {{{-0.66f, 0.15f, 0}, {0, 0.1f, 0}, {0.66f, 0.15f, 0}}, 0.55f, &LENS, -4.6f, false},
    {{{-0.5f, 0.25f, 0}, {-0.1f, 0.75f, 0}, {0.48f, 0.35f, 0}}, 0.1f, &LENS, 0.5f, false},
    {{{-0.2f, 0.3f, 0}, {0, 0.05f, 0}, {0.26f, 0.28f, 0}}, 0.1f, &LENS, 0.7f, false},
    {{{0.58f, 0.22f, 0}, {0.45f, -0.3f, 0}, {-0.15f, -0.36f, 0}}, 0.21f, &LENS, -0.1f, false},
    {{{-0.58f, 0.22f, 0}, {-0.42f, -0.3f, 0}, {0.22f, -0.26f, 0}}, 0.21f, &LENS, 0.6f, false},
    {.profile = NULL},
};

/* Three standards, three falls and the beard. */
static const struct petal FLAG[] = {
    {{{0, 0, 0}, {0.6f, 0.3f, 0}, {0.32f, 0.88f, 0}}, 0.24f, &ROUNDED, -0.3f, false},
    {{{0, 0, 0}, {-0.6f, 0.3f, 0}, {-0.32f, 0.88f, 0}}, 0.24f, &ROUNDED, 0.2f, false},
    {{{0, 0, 0}, {0, 0.5f, 0}, {0, 1.05f, 0}}, 0.3f, &LENS, 0.7f, false},
    {{{0, -0.1f, 0}, {0.85f, 0.15f, 0}, {0.82f, -0.68f, 0}}, 0.25f, &ROUNDED, -1.3f, false},
    {{{0, -0.1f, 0}, {-0.85f, 0.15f, 0}, {-0.82f, -0.68f, 0}}, 0.25f, &ROUNDED, -0.8f, false},
    {{{0, 0, 0}, {0, -0.5f, 0}, {0, -0.98f, 0}}, 0.36f, &ROUNDED, -0.9f, false},
    {{{0, -0.08f, 0}, {0, -0.3f, 0}, {0, -0.48f, 0}}, 0.09f, &LENS, 0.3f, true},
    {.profile = NULL},
};

/* The banner, its spot and the keel. */
static const struct petal LIPPED[] = {
    {{{0, -0.2f, 0}, {0, 0.4f, 0}, {0, 0.95f, 0}}, 0.65f, &ROUNDED, 0.4f, false},
    {{{0, -0.1f, 0}, {0, 0.2f, 0}, {0, 0.55f, 0}}, 0.22f, &LENS, 0.5f, true},
    {{{-0.95f, -0.35f, 0}, {0, -0.5f, 0}, {0.95f, -0.35f, 0}}, 0.52f, &LENS, -0.5f, false},
    {.profile = NULL},
};

/* Three far petals, three between and two near ones, all from the mouth of the calyx. */
static const struct petal FAN[] = {
    {{{0, -0.4f, 0}, {0.25f, 0.2f, 0}, {0.55f, 0.85f, 0}}, 0.3f, &WEDGE, -0.6f, false},
    {{{0, -0.4f, 0}, {-0.25f, 0.2f, 0}, {-0.55f, 0.85f, 0}}, 0.3f, &WEDGE, 0, false},
    {{{0, -0.4f, 0}, {0, 0.3f, 0}, {0, 1.05f, 0}}, 0.3f, &WEDGE, 0, false},
    {{{0, -0.5f, 0}, {0.4f, 0.1f, 0}, {1, 0.35f, 0}}, 0.28f, &WEDGE, -0.5f, false},
    {{{0, -0.5f, 0}, {-0.4f, 0.1f, 0}, {-1, 0.35f, 0}}, 0.28f, &WEDGE, 0.3f, false},
    {{{0, -0.5f, 0}, {0.4f, -0.15f, 0}, {1, -0.2f, 0}}, 0.2f, &WEDGE, -0.8f, false},
    {{{0, -0.5f, 0}, {-0.4f, -0.15f, 0}, {-1, -0.2f, 0}}, 0.2f, &WEDGE, 0, false},
    {{{0, -0.55f, 0}, {0.1f, -0.1f, 0}, {0.35f, 0.4f, 0}}, 0.25f, &WEDGE, 0, false},
    {{{0, -0.55f, 0}, {-0.1f, -0.1f, 0}, {-0.3f, 0.45f, 0}}, 0.25f, &WEDGE, 0.5f, false},
    {.profile = NULL},
};

/* The tube, three far petals, the throat, two near petals that curl back, and two stamens. */
static const struct petal TRUMPET[] = {
    {{{0, -1.1f, 0}, {0, -0.5f, 0}, {0, 0.2f, 0}}, 0.42f, &FLARE, -0.6f, false},
    {{{0, 0.1f, 0}, {0.3f, 0.7f, 0}, {0.8f, 0.85f, 0}}, 0.24f, &LENS, -0.2f, false},
    {{{0, 0.1f, 0}, {-0.3f, 0.7f, 0}, {-0.8f, 0.85f, 0}}, 0.24f, &LENS, 0.2f, false},
    {{{0, 0.1f, 0}, {0, 0.6f, 0}, {0, 1.1f, 0}}, 0.24f, &LENS, 0.2f, false},
    {{{-0.3f, 0.3f, 0}, {0, 0.3f, 0}, {0.3f, 0.3f, 0}}, 0.2f, &LENS, -0.5f, true},
    {{{0, 0, 0}, {0.6f, 0.4f, 0}, {1.05f, -0.1f, 0}}, 0.2f, &LENS, 0.2f, false},
    {{{0, 0, 0}, {-0.6f, 0.4f, 0}, {-1.05f, -0.1f, 0}}, 0.2f, &LENS, 0.6f, false},
    {{{0, 0.3f, 0}, {0.1f, 0.5f, 0}, {0.22f, 0.7f, 0}}, 0.04f, &LENS, -1, true},
    {{{0, 0.3f, 0}, {-0.1f, 0.5f, 0}, {-0.22f, 0.7f, 0}}, 0.04f, &LENS, -1, true},
    {.profile = NULL},
};

static const struct petal *const FIXED_FORMS[] = {
    [FLOWER_CUP] = CUP,     [FLOWER_BOWL] = BOWL,       [FLOWER_BELL] = BELL,
    [FLOWER_SWIRL] = SWIRL, [FLOWER_FLAG] = FLAG,       [FLOWER_LIPPED] = LIPPED,
    [FLOWER_FAN] = FAN,     [FLOWER_TRUMPET] = TRUMPET,
};

const struct petal *petals_of(enum flower_form form)
{
    return FIXED_FORMS[form];
}
