#include "core/base/error.h"
#include "core/species/field_rows.h"

static const char *const METHODS[] = {
    [METHOD_CROWN_FIRST] = "crown-first",
    [METHOD_WHORLS] = "whorls",
    [METHOD_WEBER_PENN] = "weber-penn",
    [METHOD_COLONIZATION] = "colonization",
    [METHOD_L_SYSTEM] = "l-system",
    [METHOD_PARTICLE_FLOW] = "particle-flow",
    [METHOD_TRANSPORT] = "transport",
    [METHOD_PACHYCAUL] = "pachycaul",
    [METHOD_JOINTS] = "joints",
    [METHOD_CLIPPING] = "clipping",
    [METHOD_FLOWER] = "flower",
    [METHOD_MUSHROOM] = "mushroom",
    [METHOD_MEADOW] = "meadow",
    [METHOD_TUSSOCK] = "tussock",
    [METHOD_SOFT_L_SYSTEM] = "soft-l-system",
    NULL,
};

static const char *const SHAPES[] = {
    [SHAPE_CONICAL] = "conical",
    [SHAPE_SPHERICAL] = "spherical",
    [SHAPE_HEMISPHERICAL] = "hemispherical",
    [SHAPE_CYLINDRICAL] = "cylindrical",
    [SHAPE_TAPERED_CYLINDRICAL] = "tapered-cylindrical",
    [SHAPE_FLAME] = "flame",
    [SHAPE_INVERSE_CONICAL] = "inverse-conical",
    [SHAPE_TEND_FLAME] = "tend-flame",
    [SHAPE_ENVELOPE] = "envelope",
    [SHAPE_UMBRELLA] = "umbrella",
    [SHAPE_VASE] = "vase",
    [SHAPE_TIERED] = "tiered",
    NULL,
};

static const char *const ARCHITECTURES[] = {
    [ARCHITECTURE_NONE] = "none",
    [ARCHITECTURE_ATTIMS] = "attims",
    [ARCHITECTURE_AUBREVILLE] = "aubreville",
    [ARCHITECTURE_CHAMPAGNAT] = "champagnat",
    [ARCHITECTURE_CORNER] = "corner",
    [ARCHITECTURE_LEEUWENBERG] = "leeuwenberg",
    [ARCHITECTURE_MASSART] = "massart",
    [ARCHITECTURE_MCCLURE] = "mcclure",
    [ARCHITECTURE_RAUH] = "rauh",
    [ARCHITECTURE_SCHOUTE] = "schoute",
    [ARCHITECTURE_TOMLINSON] = "tomlinson",
    [ARCHITECTURE_TROLL] = "troll",
    NULL,
};

static const char *const PLACEMENTS[] = {
    [PLACEMENT_PROPORTIONAL] = "proportional",
    [PLACEMENT_ABSOLUTE] = "absolute",
    [PLACEMENT_PROPORTIONAL_STEPS] = "proportional-steps",
    [PLACEMENT_ABSOLUTE_STEPS] = "absolute-steps",
    [PLACEMENT_INTERVAL] = "interval",
    [PLACEMENT_PHYLLOTAXY] = "phyllotaxy",
    [PLACEMENT_BIFURCATION] = "bifurcation",
    [PLACEMENT_FLOOD] = "flood",
    [PLACEMENT_PARENT] = "parent",
    NULL,
};

static const char *const PHYLLOTAXIES[] = {
    [PHYLLOTAXY_SPIRAL] = "spiral",
    [PHYLLOTAXY_ALTERNATE] = "alternate",
    [PHYLLOTAXY_OPPOSITE] = "opposite",
    [PHYLLOTAXY_WHORLED] = "whorled",
    NULL,
};

static const char *const POSTURES[] = {
    [POSTURE_FREE] = "free",
    [POSTURE_UPRIGHT] = "upright",
    [POSTURE_LEVEL] = "level",
    [POSTURE_ARCHING] = "arching",
    NULL,
};

static const char *const CONTAINERS[] = {
    [CONTAINER_ENVELOPE] = "envelope",
    [CONTAINER_CROWN] = "crown",
    NULL,
};

static const char *const LEAF_KINDS[] = {
    [LEAF_FROND] = "frond", [LEAF_FAN] = "fan",   [LEAF_BLADE] = "blade",
    [LEAF_TUFT] = "tuft",   [LEAF_KNOB] = "knob", NULL,
};

static const char *const BODY_KINDS[] = {
    [BODY_PAD] = "pad",
    [BODY_PRISM] = "prism",
    NULL,
};

static const char *const CLIPPED_SHAPES[] = {
    [CLIPPED_TOPIARY] = "topiary",
    [CLIPPED_HEDGE] = "hedge",
    NULL,
};

/* `at` is the start of a member's name, which cannot be put in parentheses. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
/* clang-format off */
#define STEM_ROWS(at, usual_length) \
    NUMBER(at.length, 0.02, 2, usual_length, "A stem's length over its parent's"), \
    NUMBER(at.length_spread, 0, 1, 0, "The most that this varies"), \
    NUMBER(at.segments, 1, 16, 5, "The straight pieces of a stem"), \
    NUMBER(at.curve, -180, 180, 0, "Degrees that a stem bends down, or up if negative"), \
    NUMBER(at.curve_back, -180, 180, 0, "If set, the second half bends by this instead"), \
    NUMBER(at.curve_spread, 0, 360, 30, "Degrees of random bending, shared by the segments"), \
    NUMBER(at.splits, 0, 3, 0, "Clones that split off at each segment; may be a fraction"), \
    NUMBER(at.split_angle, 0, 90, 25, "Degrees that clones tilt from the vertical"), \
    NUMBER(at.split_spread, 0, 45, 5, "The most that this varies"), \
    NUMBER(at.jink_chance, 0, 1, 0, "The chance of a sudden kink at each segment"), \
    NUMBER(at.jink_angle, 0, 90, 25, "The degrees of a kink"), \
    KEYWORD(at.posture, POSTURES, "The direction that a stem seeks"), \
    NUMBER(at.posture_strength, 0, 6, 1, "How keenly it does so")

#define BUD_ROWS(at, usual_count, usual_first) \
    KEYWORD(at.placement, PLACEMENTS, "How stems are spaced along their parent"), \
    KEYWORD(at.phyllotaxy, PHYLLOTAXIES, "Their pattern, when placed by phyllotaxy"), \
    NUMBER(at.count, 0, 60, usual_count, "Stems, or steps of them, on the longest parent"), \
    NUMBER(at.group, 1, 8, 2, "Stems in a step or whorl"), \
    NUMBER(at.interval, 0.01, 1, 0.1, "The distance between steps, when placed by interval"), \
    NUMBER(at.first, 0, 1, usual_first, "The share of the parent before the first stem"), \
    NUMBER(at.last, 0, 1, 0.95, "The share of the parent before the last"), \
    OPTIONAL(at.survival, FIELD_CURVE, "The chance of a stem, from the parent's base to its tip"), \
    NUMBER(at.knockout, 0, 1, 0, "The share of stems dropped at random"), \
    NUMBER(at.down, 0, 170, 45, "Degrees between a stem and its parent"), \
    NUMBER(at.down_spread, -90, 90, 8, "The most that this varies; by height if negative"), \
    NUMBER(at.rotate, -180, 360, 140, "Degrees round the parent to the next; negative alternates"), \
    NUMBER(at.rotate_spread, 0, 180, 15, "The most that this varies")
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#define RECORD struct growth
const struct field GROWTH_FIELDS[] = {
    KEYWORD(method, METHODS, "How the plant grows"),

    NUMBER(skeleton.gap, 0, 0.1, 0.028,
           "Limbs end this near to greater ones on screen; 0 keeps all"),
    NUMBER(skeleton.trim, 0, 1, 0, "How far wood outgrows the crown, to be cut back to it"),
    NUMBER(skeleton.leafy, 0, 1, 1, "How far back from their tips limbs bear leaves"),
    NUMBER(skeleton.mend, 0, 1, 0, "How readily holes in the crown are filled with clumps"),
    NUMBER(skeleton.keep_out.x, -1.5, 1.5, 0, "The centre of a disc at which limbs stop"),
    NUMBER(skeleton.keep_out.y, 0, 1, 0.5, "Its height"),
    NUMBER(skeleton.keep_out.radius, 0, 1, 0, "Its radius"),

    KEYWORD(weber_penn.architecture, ARCHITECTURES, "The Halle-Oldeman model"),
    KEYWORD(weber_penn.shape, SHAPES, "How the length of limbs changes up the trunk"),
    NUMBER(weber_penn.levels, 1, 4, 3, "Levels of stems, counting the trunk"),
    NUMBER(weber_penn.base_splits, 0, 8, 0, "Further stems into which the trunk parts at its fork"),
    NUMBER(weber_penn.attraction_up, -4, 4, 0.5, "Branches turn up, or hang if negative"),
    NUMBER(weber_penn.flatten, 0, 1, 0.8, "How far stems are turned into the plane of the screen"),
    STEM_ROWS(weber_penn.trunk, 1),
    STEM_ROWS(weber_penn.limbs.stem, 0.4),
    BUD_ROWS(weber_penn.limbs.buds, 12, 0),
    STEM_ROWS(weber_penn.branches.stem, 0.5),
    BUD_ROWS(weber_penn.branches.buds, 3, 0.25),
    STEM_ROWS(weber_penn.branchlets.stem, 0.5),
    BUD_ROWS(weber_penn.branchlets.buds, 2, 0.25),
    NUMBER(weber_penn.prune.ratio, 0, 1, 0, "How far stems are shortened to fit the container"),
    KEYWORD(weber_penn.prune.container, CONTAINERS, "The envelope below, or crown.profile"),
    NUMBER(weber_penn.prune.width, 0.05, 1.5, 0.4, "The envelope's greatest radius"),
    NUMBER(weber_penn.prune.peak, 0.01, 0.99, 0.5, "The share of the crown under its widest part"),
    NUMBER(weber_penn.prune.power_low, 0, 4, 0.5, "The envelope's curvature under that"),
    NUMBER(weber_penn.prune.power_high, 0, 4, 0.5, "And above it"),

    NUMBER(colonization.stems, 1, 6, 1, "The stems into which the trunk parts at its top"),
    NUMBER(colonization.stool, 0, 0.3, 0,
           "If set, the stems rise from the ground this far to either side"),
    NUMBER(colonization.points, 1, 600, 90, "The points that attract wood"),
    NUMBER(colonization.step, 0.02, 0.1, 0.04, "The length of a segment"),
    NUMBER(colonization.influence, 2, 100, 12, "How far a point attracts, in steps"),
    NUMBER(colonization.kill, 0.5, 20, 1.5, "How near wood must come to use a point up, in steps"),
    NUMBER(colonization.tropism, -0.9, 0.9, 0.1, "Shoots lean up, or down if negative"),
    NUMBER(colonization.stiffness, 0, 2, 0.5, "How much a shoot keeps its parent's heading"),
    NUMBER(colonization.outward, 0, 2, 0.5, "How much it is pushed away from the fork"),
    NUMBER(colonization.smoothing, 0, 0.9, 0.5, "How far each node then moves toward its parent"),

    OPTIONAL(l_system.grammar, FIELD_GRAMMAR, "The axiom and the rules"),
    NUMBER(l_system.steps, 0, 40, 5, "How often a mature plant is rewritten"),
    NUMBER(l_system.cap, 16, 32768, 1500, "Rewriting stops before the word grows longer than this"),
    NUMBER(l_system.angle, 0, 180, 25, "The degrees of a turn that names none"),
    NUMBER(l_system.tropism.x, -1, 1, 0, "The pull on every segment, to the right"),
    NUMBER(l_system.tropism.y, -1, 1, -1, "Upward"),
    NUMBER(l_system.tropism.z, -1, 1, 0, "Toward the viewer"),
    NUMBER(l_system.tropism.ease, 0, 1, 0, "How easily segments yield to it"),

    NUMBER(particle_flow.particles, 1, 120, 28, "The particles that set out from the crown"),
    NUMBER(particle_flow.attraction, 0, 2, 0.12, "Their pull on each other, against the trunk's"),
    NUMBER(particle_flow.range, 0.02, 3, 0.2, "How far that pull reaches"),
    NUMBER(particle_flow.gravity, -1, 2, 0, "Limbs rise at their ends, or arch over if negative"),
    NUMBER(particle_flow.inertia, 0, 0.9, 0.5, "How much of its heading a particle keeps"),
    NUMBER(particle_flow.fusion, 0.01, 0.15, 0.04, "The distance at which two fuse"),

    NUMBER(transport.seasons, 1, 200, 30, "How often a mature plant has been fed"),
    NUMBER(transport.ratio, 0.5, 0.95, 0.6, "The share of the feed that the stronger shoot takes"),
    NUMBER(transport.spread, 0, 2, 0.45, "How widely forks open"),
    NUMBER(transport.split_size, 0.5, 20, 2.5, "The length at which a shoot forks, in seasons"),
    NUMBER(transport.split_decay, 0, 1, 0.01, "How quickly that shrinks from fork to fork"),
    NUMBER(transport.directedness, 0, 1, 0.5, "How surely shoots turn away from the others"),
    NUMBER(transport.tropism, -1, 1, 0.1, "Shoots lean up, or down if negative"),
    KEYWORD(pachycaul.model, ARCHITECTURES, "Tomlinson suckers; Schoute and Leeuwenberg fork"),
    NUMBER(pachycaul.forks, 0, 5, 0, "Rounds of forks"),
    NUMBER(pachycaul.depth, 0, 1, 0.5, "How far under the crown's dome a tip may end"),
    NUMBER(pachycaul.suckers, 0, 8, 0, "Further stems from the foot"),
    NUMBER(pachycaul.sucker_height, 0, 1, 0.5, "The tallest one's height over the main stem's"),
    NUMBER(pachycaul.sucker_reach, 0, 0.6, 0.15, "How far to the side they end"),
    NUMBER(pachycaul.mast, 0, 1, 0, "The height of a flower stalk above the rosette"),
    NUMBER(pachycaul.mast_arms, 0, 12, 0, "Its side branches"),

    KEYWORD(rosette.leaf, LEAF_KINDS, "The kind of leaf; a tuft is one clump, and a knob a pad"),
    NUMBER(rosette.count, 1, 60, 12, "Leaves in a rosette of a 64 px plant, or knobs on an arm"),
    NUMBER(rosette.length, 0.03, 1.2, 0.35, "A leaf's length"),
    NUMBER(rosette.breadth, 0.01, 2, 0.2, "Half its width, in its lengths"),
    NUMBER(rosette.spread, 10, 175, 115, "Degrees from upright at which the lowest leaves set out"),
    NUMBER(rosette.arch, -60, 140, 60, "Degrees that a leaf bends down, or up if negative"),
    NUMBER(rosette.folded, 0, 1, 0, "The chance that an outer leaf flops over"),
    NUMBER(rosette.stalk, 0, 0.8, 0.1, "The share of a frond or blade that is bare stalk"),
    NUMBER(rosette.wedge, 0.1, 2, 0.7, "How sharply it narrows to its ends"),
    NUMBER(rosette.sweep, 0, 2, 0.5, "How far leaflets lean toward the tip"),
    NUMBER(rosette.sag, -1, 1, 0, "How far they hang, or rise if negative"),
    NUMBER(rosette.dead, 0, 8, 0, "Dead leaves that hang under the living"),
    NUMBER(rosette.thatch, 0, 0.6, 0, "The length of stem that a skirt of dead leaves covers"),

    KEYWORD(joints.body, BODY_KINDS, "The kind of body"),
    NUMBER(joints.bole, 0, 0.6, 0, "The height of the bare trunk under the bodies"),
    NUMBER(joints.stems, 1, 9, 1, "Bodies that stand on the foot"),
    NUMBER(joints.length, 0.1, 1, 1, "The length of the first"),
    NUMBER(joints.breadth, 0.03, 0.7, 0.1, "Its radius, in its lengths"),
    NUMBER(joints.least, 0.1, 1, 0.5, "The length of the last over the first's"),
    NUMBER(joints.splay, 0, 80, 0, "Degrees that the outer ones lean"),
    NUMBER(joints.scatter, 0, 0.8, 0, "How far from the foot they stand"),
    NUMBER(joints.segments, 1, 8, 1, "The segments that the first is stacked from"),
    NUMBER(joints.nudge, 0, 1, 0, "The most that a segment steps sideways, in its radii"),
    NUMBER(joints.narrowing, 0.1, 1, 1, "The radius of the top segment over the lowest's"),
    NUMBER(joints.arms, 0, 4, 0, "Elbowed arms on the first, on average"),
    NUMBER(joints.rounds, 0, 5, 0, "How often joints bud from joints"),
    NUMBER(joints.buds, 0, 4, 1.6, "Buds on a joint, on average"),
    NUMBER(joints.fallen, 0, 4, 0, "Joints that lie on the ground, on average"),
    NUMBER(joints.angle, 0, 100, 45, "The most degrees between a bud and its parent"),

    KEYWORD(clipping.shape, CLIPPED_SHAPES, "A hedge tiles, and takes colonization's values"),
    NUMBER(clipping.tiers, 0, 3, 3, "The most balls in a topiary; with none it is a cone"),
    {0},
};

coppice_status growth_check(const struct growth *growth, coppice_error *error)
{
    bool is_rewritten = growth->method == METHOD_L_SYSTEM || growth->method == METHOD_SOFT_L_SYSTEM;
    if (is_rewritten && !growth->l_system.grammar)
        return error_invalid(error, "l_system.grammar: is required by the method");
    return COPPICE_OK;
}
