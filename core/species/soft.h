/*
 * What describes a soft plant that has no wood, and whose stalks are organs like its leaves.
 * The table in soft_fields.c gives the meanings. Angles are in degrees.
 */
#ifndef CORE_SPECIES_SOFT_H
#define CORE_SPECIES_SOFT_H

#include "core/base/curve.h"
#include "core/species/pattern.h"
#include "core/species/ramp.h"

/* How open a cap is when it has its profile. */
#define CAP_OPEN 0.6f

enum leaf_form {
    LEAF_SIMPLE,
    LEAF_PINNATE,
    LEAF_PALMATE,
};

enum flower_form {
    FLOWER_RAYS,
    FLOWER_CUP,
    FLOWER_BOWL,
    FLOWER_BELL,
    FLOWER_SWIRL,
    FLOWER_FLAG,
    FLOWER_LIPPED,
    FLOWER_FAN,
    FLOWER_TRUMPET,
};

/* What `size` measures, and where the plant lies from its anchor. */
enum stance {
    STANCE_STANDING,
    STANCE_CREEPING,
    STANCE_HANGING,
};

enum strap_shape {
    STRAP_STEM,
    STRAP_CLUB,
    STRAP_EAR,
    STRAP_SPIKE,
    STRAP_THONG,
    STRAP_BLADE, /* this and those after it are leaves */
    STRAP_LANCE,
    STRAP_OVAL,
    STRAP_RUFFLE,
    STRAP_FROND,
};

/* How a set of leaves is carried. */
struct carriage {
    float count;
    float length;
    float angle;
    float droop;
};

struct flower {
    int form; /* enum flower_form */
    const struct pattern *icon;
    const struct pattern *seed_head;
    float radius;
    float face;
    float turn;
    float petals;
    float whorls;
    struct curve profile;
    float width;
    float cup;
    float curl;
    float fused;
    float throat;
    float eye;
    float dome;
    float stamens;
    float sepals;
    float calyx;
    float pod;
};

struct cap {
    struct curve profile;
    float radius;
    float height;
    float open;
    float tilt;
    float gills;
    float wave;
    float warts;
    float scales;
    float grooves;
    float zones;
    float fibrils;
    float blots;
    float boss;
    float rim;
};

struct stipe {
    struct curve profile;
    float girth;
    float flare;
    float ring;
    float ruffs;
    float bands;
    float net;
    float pits;
};

struct tussock {
    float blade;
    float splay;
    float nod;
    float stream;
};

struct panicle {
    int ear; /* enum strap_shape */
    float length;
    float girth;
    float spike;
    float gap;
    float rays;
    float first;
    float reach;
    float ray_girth;
    float taper;
    float angle;
    float closing;
    float droop;
    float sided;
    float awn;
    float grain;
    float grains;
    float down;
    float icon;
    float airy;
};

struct soft {
    int stance; /* enum stance */

    struct {
        struct ramp flesh;
        struct ramp seed;
        struct ramp turf;
    } inks;
    struct {
        int first; /* a coppice_bloom, less one */
        struct ramp ramps[COPPICE_BLOOM_COUNT];
    } blooms;
    struct {
        float count;
        float girth;
        float spread;
        float low;
        float dome;
        float foot;
        float branch;
        float arch;

    } stalks;
    struct {
        int form; /* enum leaf_form */
        struct curve profile;
        float width;
        float stalk;
        float teeth;
        float leaflets;
        float reach;
        float paired;
    } leaf;
    struct carriage stem_leaves;
    struct carriage root_leaves;
    struct {
        float count;
        float length;
        float base;
        float top;
        float width;
    } mound;
    struct {
        float count;
        float length;
        float taper;
        float sided;
        float stand;
    } spike;
    struct flower flower;
    struct cap cap;
    struct stipe stipe;
    struct {
        float grass;
    } turf;
    struct tussock tussock;
    struct panicle panicle;
};

/* A soft plant's part of a row in the season table. */
struct vigour {
    float stature;
    float stalks;
    float wilt;
    float withered;
    float buds;
    float flowers;
    float seeds;
    float caps;
};

#endif
