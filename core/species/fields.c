#include "core/species/field_rows.h"

static const char *const ACCENT_PLACES[] = {
    [ACCENT_ON_CLUMPS] = "clumps",
    [ACCENT_ON_TIPS] = "tips",
    NULL,
};

static const char *const WHORL_FOLIAGES[] = {
    [WHORLS_BEAR_SPRAYS] = "sprays",
    [WHORLS_BEAR_PADS] = "pads",
    [WHORLS_BEAR_PLUMES] = "plumes",
    NULL,
};

static const char *const ORNAMENT_PLACES[] = {
    [ORNAMENT_ON_FOLIAGE] = "foliage",
    [ORNAMENT_ON_SHOOTS] = "shoots",
    NULL,
};

static const char *const TISSUES[] = {
    [TISSUE_WOODY] = "woody",
    [TISSUE_FLESHY] = "fleshy",
    [TISSUE_SOFT] = "soft",
    [TISSUE_STONY] = "stony",
    NULL,
};

#define RECORD coppice_species_info
const struct field INFO_FIELDS[] = {
    REQUIRED(id, FIELD_TEXT, "The name in URLs: lower case words joined by hyphens"),
    REQUIRED(name, FIELD_TEXT, "The common name"),
    REQUIRED(latin, FIELD_TEXT, "The botanical name"),
    REQUIRED(group, FIELD_TEXT, "The part of the catalogue that lists it"),
    REQUIRED(habit, FIELD_TEXT, "How it passes the winter"),
    NUMBER(height_m, 0.001, 150, 10, "A mature plant's real height, in metres"),
    {0},
};
#undef RECORD

#define RECORD struct form
const struct field FORM_FIELDS[] = {
    KEYWORD(tissue, TISSUES, "Only wood takes damage; flesh leaves a skeleton, soft tissue rots"),
    NUMBER(crown.width, 0.1, 3, 0.9, "The most that the crown spreads; sets the canvas"),
    NUMBER(crown.base, 0, 0.85, 0.25, "The height at which the crown starts"),
    REQUIRED(crown.profile, FIELD_CURVE, "The crown's relative width, from its base to its top"),
    NUMBER(crown.irregularity, 0, 1, 0.4, "How far individuals stray from the profile"),
    NUMBER(crown.sweep, 0, 0.5, 0, "How far the wind has pushed the top to one side"),
    NUMBER(crown.dieback, 0, 1, 0, "The share of the high limbs that are dead"),

    NUMBER(trunk.girth, 0.005, 0.2, 0.045, "The trunk's radius above its flare"),
    NUMBER(trunk.taper, 0.2, 1.2, 0.55, "How quickly wood thins as it divides"),
    NUMBER(trunk.fork, 0.02, 0.85, 0.22, "The height of the lowest limb"),
    NUMBER(trunk.leader, 0, 1, 0, "How far the trunk runs on from the fork to the top"),
    NUMBER(trunk.lean, 0, 0.3, 0.03, "The most that the trunk leans to one side"),
    NUMBER(trunk.bend, 0, 0.1, 0.01, "The depth of the trunk's S-curve"),
    NUMBER(trunk.flare, 0, 2, 0.4, "The swelling at the foot, in trunk radii"),
    NUMBER(trunk.roots, 0, 5, 2.2, "How far roots spread, in trunk radii"),
    NUMBER(trunk.buttress, 1, 8, 2.2, "How high roots leave the trunk, in trunk radii"),
    NUMBER(trunk.flutes, 0, 12, 0, "The ridges round the lower trunk"),
    NUMBER(trunk.belly, 0, 0.6, 0, "The swelling under the fork, in trunk radii"),
    NUMBER(trunk.knots, 0, 4, 0.5, "The knot holes that a trunk has on average"),
    NUMBER(trunk.stilts, 0, 20, 0, "Roots that arch from the trunk to the ground"),
    NUMBER(trunk.pillars, 0, 16, 0, "Roots that drop from the limbs to the ground"),

    NUMBER(limbs.angle, 10, 85, 42, "Degrees between a limb and its parent"),
    NUMBER(limbs.rise, -1, 1, 0.1, "Limbs curve up toward their ends, or arch over if negative"),
    NUMBER(limbs.gnarl, 0, 1, 0.2, "How sharply limbs and twigs zigzag"),

    NUMBER(twigs.spacing, 0.6, 3, 1, "The gap between twigs, relative to the usual"),
    NUMBER(twigs.angle, 10, 85, 42, "Degrees between a twig and its parent"),
    NUMBER(twigs.rise, -1, 1, 0.15, "Twigs curve up toward their ends, or arch over if negative"),
    NUMBER(twigs.hang, 0, 0.6, 0, "The length of the whips that hang from twigs"),

    NUMBER(clumps.radius, 0.04, 0.3, 0.13, "Half the width of a middling clump of leaves"),
    NUMBER(clumps.squash, 0.2, 2.5, 0.8, "A clump's height over its width"),
    NUMBER(clumps.spacing, 0.4, 1.4, 0.7, "The gap between centres: at 1, clumps just touch"),
    NUMBER(clumps.droop, -1, 1, 0, "Outer clumps slope down, or up if negative"),
    NUMBER(clumps.fall, 0, 0.6, 0, "The length of the strands that hang from a clump"),
    NUMBER(clumps.spikes, 0, 0.6, 0, "The share of a clump's height that is upright shoots"),
    NUMBER(clumps.open, 0, 1, 0.25, "The share of the crown, from its base, that shows its limbs"),

    NUMBER(sketch.under, 0, 48, 0, "Smaller sprites have the clumps that the sketch lists"),
    OPTIONAL(sketch.across, FIELD_CURVE, "Each one's place, from the crown's left to its right"),
    OPTIONAL(sketch.up, FIELD_CURVE, "And from its base to its top"),
    OPTIONAL(sketch.size, FIELD_CURVE, "Each one's width: 0.25 is that of a middling clump"),

    KEYWORD(whorls.foliage, WHORL_FOLIAGES, "Limbs bear sprays, plumes, or pads of clumps"),
    NUMBER(whorls.count, 3, 20, 8, "Tiers of limbs on a 64 px tree"),
    NUMBER(whorls.limbs, 2, 9, 6, "Limbs in the widest tier"),
    NUMBER(whorls.angle, -60, 75, 0, "Degrees that the middle limbs rise above level"),
    NUMBER(whorls.upsweep, -30, 60, 15, "Degrees more that the highest rise"),
    NUMBER(whorls.low_droop, -30, 60, 10, "Degrees less that the lowest rise"),
    NUMBER(whorls.sag, 0, 1, 0.2, "How far a limb bows under its weight, in limb lengths"),
    NUMBER(whorls.upturn, 0, 1, 0.2, "How far a limb's tip lifts again"),
    NUMBER(whorls.breadth, 0.1, 2, 0.6, "The length of a bough's shoots, in gaps between tiers"),
    NUMBER(whorls.fringe, 0, 2, 0, "The length of those that hang, in the same gaps"),

    NUMBER(whorls.core, 0, 1, 1, "How solid the crown is between its tiers"),
    NUMBER(whorls.open, 0, 1, 0, "The share of the inner limbs that stand behind the trunk"),
    NUMBER(whorls.bare, 0, 0.7, 0, "The share of a limb, from the stem, that has no foliage"),
    NUMBER(whorls.fans, 0, 6, 0, "Side limbs on the longest limb of a 64 px tree"),
    NUMBER(whorls.scatter, 0, 1, 0, "How far limbs stray from their tiers"),
    NUMBER(whorls.gaps, 0, 0.6, 0, "The share of the limbs that are lost"),
    NUMBER(whorls.dead_limbs, 0, 1, 0, "How many dead stubs stand under the crown"),
    NUMBER(whorls.spire, 0, 3, 1, "The breadth of the leader's foliage, relative to the usual"),
    NUMBER(whorls.nod, 0, 0.25, 0, "The length of a leader that bends over"),
    NUMBER(whorls.spike, 0, 1, 0, "The chance that the top is dead"),
    NUMBER(whorls.leaders, 0, 5, 0, "Dead-topped leaders, which make a candelabra"),

    NUMBER(sprays.fronds, 0, 1, 1, "How many of a bough's shoots are flat feathers"),
    NUMBER(sprays.strands, 0, 1, 0.8, "How many hang, when whorls.fringe gives them length"),
    NUMBER(sprays.brushes, 0, 1, 0, "How many are tufts of foliage.pattern"),
    NUMBER(sprays.spurs, 0, 1, 0, "How many are stiff ticks"),
    NUMBER(sprays.strand_fan, 1, 5, 1, "Strands that hang from one point"),
    NUMBER(sprays.forward, 0, 3, 0.9, "How far a frond leans toward the tip, for 1 sideways"),
    NUMBER(sprays.droop, -0.5, 1, 0.25, "How far a frond's point sinks, in its lengths"),
    NUMBER(sprays.wedge, 0, 2, 0.8, "How sharply shoots shorten toward a bough's tip"),
    NUMBER(sprays.width, 0.4, 2, 1, "The width of a shoot, relative to the usual"),
    NUMBER(sprays.spacing, 0.5, 3, 1, "The gap between shoots, relative to the usual"),
    NUMBER(sprays.needles, 0, 4, 1.3,
           "The length of a wide shoot's needles, relative to the usual"),

    NUMBER(fronds.pitch, 0.01, 0.3, 0.035, "The width of a frond's leaflet or a fan's lobe"),
    NUMBER(fronds.cut, 0, 1, 0.5, "How deeply they are parted: 0 makes a paddle"),
    NUMBER(fronds.gap, 0, 0.9, 0,
           "The share of the pitch that is open, which makes a frond a comb"),
    NUMBER(fronds.opening, 30, 340, 250, "The degrees through which a fan opens"),
    NUMBER(fronds.tears, 0, 1, 0, "The chance that a frond is torn at each leaflet"),
    NUMBER(fronds.teeth, 0, 0.5, 0, "The length of a blade's teeth, in its half widths"),
    NUMBER(fronds.flecks, 0, 1, 0, "How thickly a broad blade is flecked"),

    OPTIONAL(flesh.profile, FIELD_CURVE, "A pad's relative width, from its foot to its end"),
    NUMBER(flesh.dome, 0.2, 3, 1, "The length of its rounded end, in its radii"),
    NUMBER(flesh.roundness, 0, 1, 1, "How much its face bulges: 0 is flat"),
    NUMBER(flesh.ribs, 0, 16, 0, "The ribs that show on it"),
    NUMBER(flesh.rings, 0, 2, 0, "How deeply it is ringed"),
    NUMBER(flesh.lumps, 0, 2, 0, "How uneven the outline of a large one is; its rings then drip"),
    NUMBER(flesh.paling, 0, 5, 0, "Tones by which its end is lighter than its foot"),
    NUMBER(flesh.areoles, 0, 3, 0, "The gap between its tufts of spines, in its radii; 0 for none"),
    NUMBER(flesh.spines, 0, 1, 0, "Their length, in its radii; they take bark.twig_ramp"),
    NUMBER(flesh.rubble, 0, 8, 0, "Stones heaped before the foot; they take bark.twig_ramp too"),

    REQUIRED(foliage.pattern, FIELD_PATTERN, "The leaf"),
    RAMP(foliage.ramp, 6, true, "The leaves' colours"),
    NUMBER(foliage.scale, 0.4, 4, 1, "Clumps take the leaves of a sprite this many times as large"),
    NUMBER(foliage.massing, 0, 1, 0.25,
           "How far the crown is lit as one mass, and not clump by clump"),
    NUMBER(foliage.lobe, 0.5, 4, 1, "The size of the lobes into which large clumps divide"),
    NUMBER(foliage.droop, -1, 3, 0.5, "Leaves point down, or up if negative"),
    NUMBER(foliage.shadow, 0.3, 3, 1, "The length of the shadows that foliage casts"),
    NUMBER(foliage.inside, 0, 0.2, 0.08, "The widest gap that shows dark leaves and not sky"),
    NUMBER(foliage.light, -2, 2, 0, "Tones by which the leaves are lightened"),

    OPTIONAL(bark.pattern, FIELD_PATTERN, "The markings on thick wood"),
    RAMP(bark.ramp, 6, true, "The wood's colours"),
    RAMP(bark.twig_ramp, 5, false, "Other colours for thin wood"),
    NUMBER(bark.twig_girth, 0, 1, 0.2, "The radius, in trunk radii, under which wood is thin"),
    NUMBER(bark.twist, 0, 1, 0, "How steeply the markings wind round the trunk"),
    NUMBER(bark.peel, 0, 1, 0, "How many loose strips curl away from thick wood"),
    NUMBER(bark.light, -2, 2, 0, "Tones by which the wood is lightened"),

    NUMBER(wind.flutter, 0, 1, 1, "How freely foliage moves on the wood"),
    NUMBER(wind.bend, 0, 2, 0, "How freely the stem bends"),
    NUMBER(wind.lag, 0, 2, 0.12, "Loops by which the top lags: near 1, a wave climbs the stem"),
    NUMBER(wind.wave, 0, 1, 0, "How freely large leaves swing from their base"),
    {0},
};
#undef RECORD

#define RECORD struct look
const struct field LOOK_FIELDS[] = {
    NUMBER(leaves, 0, 1, 1, "How full the foliage is: 0 is bare"),
    NUMBER(leaves_under, 0, 1, 1, "The height above which a grown tree is bare"),
    OPTIONAL(pattern, FIELD_PATTERN, "Replaces foliage.pattern"),
    RAMP(ramp, 6, false, "Replaces foliage.ramp"),
    NUMBER(snow, 0, 1, 0, "How much snow lies on upper faces"),
    NUMBER(litter, 0, 1, 0, "How many petals or leaves lie on the ground"),

    NUMBER(vigour.stature, 0.1, 1, 1, "The share of its height that a woodless plant has"),
    NUMBER(vigour.stalks, 0, 1, 1, "The share of its stalks that stand"),
    NUMBER(vigour.wilt, 0, 1, 0, "How far its leaves and heads hang"),
    NUMBER(vigour.withered, 0, 1, 0, "How far its colours have turned to straw"),
    NUMBER(vigour.seeds, 0, 1, 0, "The share of its flowers that have gone to seed"),
    NUMBER(vigour.flowers, 0, 1, 0.8, "The share that are open"),
    NUMBER(vigour.buds, 0, 1, 1, "The share that are in bud; any others are absent"),
    NUMBER(vigour.caps, -1, 1, 0, "Added to cap.open"),

    OPTIONAL(accent.pattern, FIELD_PATTERN, "Another pattern for the clumps that take the accent"),
    RAMP(accent.ramp, 6, false, "A second set of leaf colours"),
    NUMBER(accent.share, 0, 1, 0.4, "How much of the foliage takes them"),
    KEYWORD(accent.place, ACCENT_PLACES, "Whole clumps take them, or the tips of all"),

    OPTIONAL(ornament.pattern, FIELD_PATTERN, "The flower, fruit or cone"),
    RAMP(ornament.ramp, 5, false, "Its colours"),
    NUMBER(ornament.count, 0, 80, 10, "How many a 64 px tree bears"),
    NUMBER(ornament.above, 0, 1, 0, "The height under which there are none"),
    KEYWORD(ornament.place, ORNAMENT_PLACES, "Among the leaves, or `count` at each growing tip"),
    NUMBER(ornament.radius, 0, 0.2, 0, "If set, each is a head this wide, filled with the pattern"),
    NUMBER(ornament.squash, 0.2, 4, 1, "A head's height over its width"),
    NUMBER(ornament.lobes, 0, 9, 0, "The lesser bunches into which a head is parted"),
    NUMBER(ornament.bud, 0, 1, 0, "The chance that a bud hangs under a head, in bark.twig_ramp"),
    NUMBER(ornament.drop, -0.3, 0.5, 0, "How far under a growing tip they start"),
    NUMBER(ornament.run, 0, 0.5, 0, "The length of stem down which they run"),
    NUMBER(ornament.spread, 0, 0.4, 0, "How far to either side of it they stand"),
    {0},
};
#undef RECORD
