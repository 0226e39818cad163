/*
 * The growth method that a species names, and the values that belong to one method alone. The
 * table in growth_fields.c gives their meanings. Angles are in degrees.
 */
#ifndef CORE_SPECIES_GROWTH_H
#define CORE_SPECIES_GROWTH_H

#include "core/base/curve.h"
#include "core/species/grammar.h"

enum method {
    METHOD_CROWN_FIRST,
    METHOD_WHORLS,
    METHOD_WEBER_PENN,
    METHOD_COLONIZATION,
    METHOD_L_SYSTEM,
    METHOD_PARTICLE_FLOW,
    METHOD_TRANSPORT,
    METHOD_PACHYCAUL,
    METHOD_JOINTS,
    METHOD_CLIPPING,
    METHOD_FLOWER, /* this and those after it make no wood */
    METHOD_MUSHROOM,
    METHOD_MEADOW,
    METHOD_TUSSOCK,
    METHOD_SOFT_L_SYSTEM,
};

enum shape {
    SHAPE_CONICAL,
    SHAPE_SPHERICAL,
    SHAPE_HEMISPHERICAL,
    SHAPE_CYLINDRICAL,
    SHAPE_TAPERED_CYLINDRICAL,
    SHAPE_FLAME,
    SHAPE_INVERSE_CONICAL,
    SHAPE_TEND_FLAME,
    SHAPE_ENVELOPE,
    SHAPE_UMBRELLA,
    SHAPE_VASE,
    SHAPE_TIERED,
};

enum architecture {
    ARCHITECTURE_NONE,
    ARCHITECTURE_ATTIMS,
    ARCHITECTURE_AUBREVILLE,
    ARCHITECTURE_CHAMPAGNAT,
    ARCHITECTURE_CORNER,
    ARCHITECTURE_LEEUWENBERG,
    ARCHITECTURE_MASSART,
    ARCHITECTURE_MCCLURE,
    ARCHITECTURE_RAUH,
    ARCHITECTURE_SCHOUTE,
    ARCHITECTURE_TOMLINSON,
    ARCHITECTURE_TROLL,
};

enum placement {
    PLACEMENT_PROPORTIONAL,
    PLACEMENT_ABSOLUTE,
    PLACEMENT_PROPORTIONAL_STEPS,
    PLACEMENT_ABSOLUTE_STEPS,
    PLACEMENT_INTERVAL,
    PLACEMENT_PHYLLOTAXY,
    PLACEMENT_BIFURCATION,
    PLACEMENT_FLOOD,
    PLACEMENT_PARENT,
};

enum phyllotaxy {
    PHYLLOTAXY_SPIRAL,
    PHYLLOTAXY_ALTERNATE,
    PHYLLOTAXY_OPPOSITE,
    PHYLLOTAXY_WHORLED,
};

enum stem_posture {
    POSTURE_FREE,
    POSTURE_UPRIGHT,
    POSTURE_LEVEL,
    POSTURE_ARCHING,
};

enum container {
    CONTAINER_ENVELOPE,
    CONTAINER_CROWN,
};

enum leaf_kind {
    LEAF_FROND,
    LEAF_FAN,
    LEAF_BLADE,
    LEAF_TUFT,
    LEAF_KNOB,
};

enum body_kind {
    BODY_PAD,
    BODY_PRISM,
};

enum clipped_shape {
    CLIPPED_TOPIARY,
    CLIPPED_HEDGE,
};

/* The course of the stems of one level. */
struct stem_rules {
    float length;
    float length_spread;
    float segments;
    float curve;
    float curve_back;
    float curve_spread;
    float splits;
    float split_angle;
    float split_spread;
    float jink_chance;
    float jink_angle;
    int posture; /* enum stem_posture */
    float posture_strength;
};

/* Where the stems of one level leave their parent. */
struct bud_rules {
    int placement;  /* enum placement */
    int phyllotaxy; /* enum phyllotaxy */
    float count;
    float group;
    float interval;
    float first;
    float last;
    struct curve survival;
    float knockout;
    float down;
    float down_spread;
    float rotate;
    float rotate_spread;
};

struct level {
    struct stem_rules stem;
    struct bud_rules buds;
};

struct pruning {
    float ratio;
    int container; /* enum container */
    float width;
    float peak;
    float power_low;
    float power_high;
};

struct weber_penn {
    int architecture; /* enum architecture */
    int shape;        /* enum shape */
    float levels;
    float base_splits;
    float attraction_up;
    float flatten;
    struct stem_rules trunk;
    struct level limbs;
    struct level branches;
    struct level branchlets;
    struct pruning prune;
};

struct colonization {
    float stems;
    float stool;
    float points;
    float step;
    float influence;
    float kill;
    float tropism;
    float stiffness;
    float outward;
    float smoothing;
};

struct l_system {
    const struct grammar *grammar;
    float steps;
    float cap;
    float angle;
    struct {
        float x;
        float y;
        float z;
        float ease;
    } tropism;
};

struct particle_flow {
    float particles;
    float attraction;
    float range;
    float gravity;
    float inertia;
    float fusion;
};

struct transport {
    float seasons;
    float ratio;
    float spread;
    float split_size;
    float split_decay;
    float directedness;
    float tropism;
};

struct pachycaul {
    int model; /* enum architecture */
    float forks;
    float depth;
    float suckers;
    float sucker_height;
    float sucker_reach;
    float mast;
    float mast_arms;
};

struct rosette_rules {
    int leaf; /* enum leaf_kind */
    float count;
    float length;
    float breadth;
    float spread;
    float arch;
    float folded;
    float stalk;
    float wedge;
    float sweep;
    float sag;
    float dead;
    float thatch;
};

struct joints {
    int body; /* enum body_kind */
    float bole;
    float stems;
    float length;
    float breadth;
    float least;
    float splay;
    float scatter;
    float segments;
    float nudge;
    float narrowing;
    float arms;
    float rounds;
    float buds;
    float fallen;
    float angle;
};

struct clipping {
    int shape; /* enum clipped_shape */
    float tiers;
};

struct growth {
    int method; /* enum method */
    struct {
        float gap;
        float trim;
        float leafy;
        float mend;
        struct {
            float x;
            float y;
            float radius;
        } keep_out;
    } skeleton;
    struct weber_penn weber_penn;
    struct colonization colonization;
    struct l_system l_system;
    struct particle_flow particle_flow;
    struct transport transport;
    struct pachycaul pachycaul;
    struct rosette_rules rosette;
    struct joints joints;
    struct clipping clipping;
};

/* Fails, naming the field, when the method lacks something that it cannot grow without. */
coppice_status growth_check(const struct growth *growth, coppice_error *error);

#endif
