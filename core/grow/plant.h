/*
 * A plant: wood, and the organs that it bears. Every growth method makes one, and seasons, decay,
 * painting and wind are written against it alone.
 *
 * Positions are in view space, from the anchor, in units of the plant's height.
 */
#ifndef CORE_GROW_PLANT_H
#define CORE_GROW_PLANT_H

#include "core/base/arena.h"
#include "core/base/random.h"
#include "core/base/vector.h"
#include "core/species/species.h"

/* We look down a little: what comes toward us by 1 sinks on screen by this much. */
#define VIEW_TILT 0.36f

/* Higher foliage counts as nearer, by this much of its height. */
#define DEPTH_BY_HEIGHT 0.3f

/* A clump this full is a solid mass that hides its twigs. */
#define SOLID_LEAVES 0.7f

/* How full a withered clump is. */
#define WITHERED_LEAVES 0.38f

#define ORGANS_MAX 1024
#define NO_NODE    (-1)

/* A leaf that rises from the ground outlasts every stalk. */
#define RANK_OF_ROOT (-1.0f)

enum wood {
    WOOD_LIMB, /* the trunk too */
    WOOD_TWIG,
    WOOD_ROOT,
};

enum wood_end {
    END_ROUND,
    END_BROKEN,
    END_SAWN,
    END_LOPPED, /* sawn, but shown so only when thick */
};

/* The far end of one segment of wood. A parent always comes before its children. */
struct node {
    vec3 at;
    float radius;
    float path; /* the distance from the foot, along the wood */
    int parent;
    uint32_t id; /* the same in every season and state */
    uint8_t wood;
    uint8_t children;
    uint8_t end;
    bool dead : 1;
    bool knotted : 1;
    bool scarred : 1;
    bool torn : 1;     /* has lost its bark */
    bool in_front : 1; /* of the foliage */
    bool fertile : 1;  /* a growing tip that flowers */
    bool buried : 1;   /* its segment runs under the ground */
};

enum organ_kind {
    ORGAN_CLUMP,    /* a rounded mass of leaves about `at` */
    ORGAN_BOUGH,    /* a spray of foliage along the curve from `at`, by `bend`, to `tip` */
    ORGAN_SKIRT,    /* a cone of foliage from its hem, `at`, to its `tip` */
    ORGAN_FROND,    /* one feather or paddle of a leaf, along the same curve as a bough */
    ORGAN_FAN,      /* a stalk along that curve, and a round leaf about its `tip` */
    ORGAN_BLADE,    /* one strap or sword of a leaf, along that curve */
    ORGAN_PAD,      /* a solid body from `at`, round the corner at `bend`, to `tip` */
    ORGAN_PRISM,    /* a pointed crystal from `at` to `tip` */
    ORGAN_BALL,     /* foliage sheared to a ball about `at` */
    ORGAN_CONE,     /* or to a cone */
    ORGAN_WALL,     /* or to a wall that crosses the canvas */
    ORGAN_ORNAMENT, /* one flower, fruit or cone */
    ORGAN_HEAD,     /* a ball of flowers or fruit about `at`, on a stalk from `tip` */
    ORGAN_SOIL,     /* an oval of earth about `at` */
    ORGAN_STALK,    /* this and those after it are soft: each follows the same curve as a bough */
    ORGAN_LEAF,
    ORGAN_FLOWER,   /* about its `tip`, on a neck */
    ORGAN_MUSHROOM, /* with its cap on its `tip` */
    ORGAN_STRAP,    /* this and those after it choose their own `ink` */
    ORGAN_STAMP,    /* one drawing of a leaf, a flower or a grain, about `at` */
    ORGAN_DISC,     /* a floating leaf about `at`, notched where it faces */
    ORGAN_CUSHION,  /* a dome that stands on `at` */
};

enum organ_ink {
    INK_LEAF,
    INK_FLESH,
    INK_SEED,
    INK_FLOWER,
};

enum flower_stage {
    STAGE_BUD,
    STAGE_OPEN,
    STAGE_SEED,
};

struct organ {
    enum organ_kind kind;
    uint32_t id;
    int group; /* the organs of a group are painted, in order, on one layer */
    vec3 at;
    vec3 bend;
    vec3 tip;
    float radius; /* half its width; a bough's longest shoot */
    float rise;   /* half a clump's height, or the gap from a bough's tier to the next */
    float slope;  /* of a clump's long axis, a skirt's hem or the backsweep of a bough's shoots */
    float fall;   /* the length of what hangs from it */
    float wedge;  /* how sharply a bough or skirt narrows */
    float shaded; /* 0 to 1: how deep a bough, skirt or joint starts in the shade */
    float stalk;  /* the share of a large leaf that is bare */
    float sweep;  /* how far its edges lean toward its tip, in its half widths */
    float sag;    /* and how far they sink */
    float tone;   /* by which a large leaf, a bough or a pad is lightened */
    float leaves; /* how full it is, from 0 to 1 */
    float accent; /* how much of it wears the season's second colours */
    bool behind;  /* the wood, and so in shade */
    bool withered;
    bool plumed; /* a bough that is one solid feather */
    bool dry;    /* a dead leaf on a living plant */

    /* Of soft organs alone. */
    bool massed;    /* a leaf of a mound, or a stamp that is a whole mass of leaves */
    bool airy;      /* a stamp with no outline */
    uint8_t stage;  /* enum flower_stage */
    uint8_t bed;    /* which of a meadow's flowers it is, from 1; else 0 */
    uint8_t stages; /* a bit for each stage at which it shows; with none, it always does */
    uint8_t shape;  /* enum strap_shape */
    uint8_t ink;    /* enum organ_ink */
    vec3 facing;
    float rank;     /* of its stalk, from 0 to 1: the highest are the first to go */
    float ripeness; /* 0 to 1: among its plant's flowers, or how open a cap is */
    const struct soft *soft;
};

static inline bool organ_is_soft(const struct organ *organ)
{
    return organ->kind >= ORGAN_STALK;
}

struct bounds {
    float left;
    float right;
    float bottom;
    float top;
};

struct plant {
    const struct form *form;
    struct look look;
    uint64_t seed;
    coppice_age age;
    coppice_damage damage;
    coppice_overgrowth overgrowth;
    coppice_view view;
    coppice_light light;  /* for painting alone */
    struct bounds extent; /* that any individual in this state stays within */
    int size;             /* pixels to a unit of height */
    float weathered;      /* 0 for living bark, 1 for bare grey wood */
    float stature;        /* the height against which its bare wood breaks and bends */

    struct node *nodes; /* the first is the foot */
    int node_count;
    int node_limit;
    struct organ *organs;
    int organ_count;

    struct arena *arena;
};

/* Gives a plant its foot and room to grow. False when memory runs out. */
bool plant_sow(struct plant *plant);

/* Returns the new node. A plant that has reached its limit stays as it is and returns `parent`. */
int plant_extend(struct plant *plant, int parent, vec3 to, enum wood wood);

/* Does nothing once the plant has ORGANS_MAX. */
void plant_bear(struct plant *plant, struct organ organ);

/* A group that no organ is in yet. */
int plant_new_group(const struct plant *plant);

/* Drops the nodes that are not `kept`, which must include each kept node's parent. */
bool plant_prune(struct plant *plant, const bool *kept);

/* The direction in which the wood runs as it reaches a node. */
vec3 plant_heading(const struct plant *plant, int node);

/* The node of a trunk or limb that is nearest to a point on screen. */
int plant_nearest_limb(const struct plant *plant, vec3 point);

static inline bool plant_is_fallen(const struct plant *plant)
{
    return plant->damage == COPPICE_WINDTHROW || plant->damage == COPPICE_FELLED;
}

static inline bool plant_is_side_on(const struct plant *plant)
{
    return plant->view == COPPICE_VIEW_SIDE;
}

/* How far down the picture the ground runs, for each unit that it comes nearer. */
static inline float ground_tilt(const struct plant *plant)
{
    return plant_is_side_on(plant) ? 0 : VIEW_TILT;
}

static inline float plant_pixels(const struct plant *plant, float pixels)
{
    return pixels / (float)plant->size;
}

static inline struct random plant_random(const struct plant *plant, enum purpose purpose,
                                         uint32_t part)
{
    return random_open(plant->seed, purpose, part);
}

/* Whether it is one large leaf, and not a mass of small ones. */
static inline bool organ_is_leaf(const struct organ *organ)
{
    return organ->kind == ORGAN_FROND || organ->kind == ORGAN_FAN || organ->kind == ORGAN_BLADE;
}

static inline bool organ_is_solid(const struct organ *organ)
{
    return organ->kind == ORGAN_PAD || organ->kind == ORGAN_PRISM;
}

static inline bool organ_is_ornament(const struct organ *organ)
{
    return organ->kind == ORGAN_ORNAMENT || organ->kind == ORGAN_HEAD;
}

/* Whether the point is within this share of the clump's radii. */
static inline bool clump_holds(const struct organ *clump, vec3 point, float share)
{
    vec3 offset = vec_sub(point, clump->at);
    return square(offset.x * clump->rise) + square(offset.y * clump->radius) <
           square(share * clump->radius * clump->rise);
}

/* Of two organs that overlap on screen, the one with more of this hides the other. */
static inline float organ_nearness(const struct organ *organ)
{
    return greater(organ->at.z, 0) + DEPTH_BY_HEIGHT * (1 + organ->at.y);
}

struct bounds organ_bounds(const struct organ *organ);

/* A point in an organ. `out` runs from its heart (0) to its edge (1), and `round` from 0 to 1. */
vec3 organ_point(const struct organ *organ, float out, float round);

/* The area that twigs may fill. */
float organ_area(const struct organ *organ);

/* The length of a bough's shoots, `share` of the way to its tip. */
float bough_breadth(const struct organ *bough, float share);

/* On screen. */
float bough_length(const struct organ *bough);

static inline bool bough_is_spire(const struct organ *bough)
{
    return bough->slope > 0;
}

static inline void bounds_include(struct bounds *bounds, struct bounds other)
{
    bounds->left = lesser(bounds->left, other.left);
    bounds->right = greater(bounds->right, other.right);
    bounds->bottom = lesser(bounds->bottom, other.bottom);
    bounds->top = greater(bounds->top, other.top);
}

static inline struct bounds bounds_around(vec3 centre, float half_width, float half_height)
{
    return (struct bounds){centre.x - half_width, centre.x + half_width, centre.y - half_height,
                           centre.y + half_height};
}

#endif
