#include "core/base/error.h"
#include "core/species/field_rows.h"

static const char *const LEAF_FORMS[] = {
    [LEAF_SIMPLE] = "simple",
    [LEAF_PINNATE] = "pinnate",
    [LEAF_PALMATE] = "palmate",
    NULL,
};

static const char *const FLOWER_FORMS[] = {
    [FLOWER_RAYS] = "rays",       [FLOWER_CUP] = "cup",
    [FLOWER_BOWL] = "bowl",       [FLOWER_BELL] = "bell",
    [FLOWER_SWIRL] = "swirl",     [FLOWER_FLAG] = "flag",
    [FLOWER_LIPPED] = "lipped",   [FLOWER_FAN] = "fan",
    [FLOWER_TRUMPET] = "trumpet", NULL,
};

static const char *const STANCES[] = {
    [STANCE_STANDING] = "standing",
    [STANCE_CREEPING] = "creeping",
    [STANCE_HANGING] = "hanging",
    NULL,
};

static const char *const EARS[] = {
    [STRAP_STEM] = "bare",
    [STRAP_CLUB] = "club",
    [STRAP_EAR] = "kernels",
    [STRAP_SPIKE] = "spindle",
    NULL,
};

/* In the order of coppice_bloom. */
static const char *const COLOURS[] = {"red",  "orange", "yellow", "white",
                                      "pink", "purple", "blue",   NULL};

#define BLOOM(colour, value)                                                                       \
    {                                                                                              \
        .name = "blooms." colour, .offset = offsetof(RECORD, blooms.ramps[value]),                 \
        .type = FIELD_RAMP, .tones = 5, .description = "The petals' inks for bloom=" colour        \
    }

#define RECORD struct soft
const struct field SOFT_FIELDS[] = {
    KEYWORD(stance, STANCES, "A creeping plant's size is its width, and a hanging one's its drop"),
    RAMP(inks.flesh, 6, false, "The colours of a flower's eye, or a mushroom's stem"),
    RAMP(inks.seed, 5, false, "Of seed heads and stakes, or of gills"),
    RAMP(inks.turf, 6, false, "Of the leaves round a mushroom"),

    KEYWORD(blooms.first, COLOURS, "The flowers' colour unless another is asked for"),
    BLOOM("red", COPPICE_BLOOM_RED),
    BLOOM("orange", COPPICE_BLOOM_ORANGE),
    BLOOM("yellow", COPPICE_BLOOM_YELLOW),
    BLOOM("white", COPPICE_BLOOM_WHITE),
    BLOOM("pink", COPPICE_BLOOM_PINK),
    BLOOM("purple", COPPICE_BLOOM_PURPLE),
    BLOOM("blue", COPPICE_BLOOM_BLUE),

    NUMBER(stalks.count, 1, 24, 3, "The flowering stalks or mushrooms of a 64 px plant"),
    NUMBER(stalks.girth, 0.002, 0.05, 0.008, "A stalk's radius"),
    NUMBER(stalks.spread, 0, 1, 0.9, "The share of crown.width that their tops fill"),
    NUMBER(stalks.low, 0.1, 1, 0.55, "The height of the shortest"),
    NUMBER(stalks.dome, 0, 1, 0.2, "How much lower the outer ones are"),
    NUMBER(stalks.foot, 0, 1, 0.2, "How far apart their feet are, relative to their tops"),
    NUMBER(stalks.branch, 0, 0.9, 0, "Above 0, the others fork from the first, up to this height"),
    NUMBER(stalks.arch, 0, 1, 0, "How far a stalk bends over at its top"),

    KEYWORD(leaf.form, LEAF_FORMS, "One blade, two rows of leaflets, or a wheel of them"),
    OPTIONAL(leaf.profile, FIELD_CURVE, "A blade's relative width, from its base to its tip"),
    NUMBER(leaf.width, 0, 1.2, 0.25, "A blade's or leaflet's width over its length"),
    NUMBER(leaf.stalk, 0, 0.7, 0, "The share of a leaf that is bare stalk"),
    NUMBER(leaf.teeth, 0, 0.8, 0, "How deeply its edge is cut"),
    NUMBER(leaf.leaflets, 3, 15, 5, "The leaflets of a compound leaf"),
    NUMBER(leaf.reach, 0.1, 1, 0.65, "The share of a stalk, from its foot, that is leafy"),
    NUMBER(leaf.paired, 0, 1, 0, "At 1 leaves stand in opposite pairs; at 0 they alternate"),
    NUMBER(stem_leaves.count, 0, 24, 0, "The leaves on the tallest stalk of a 64 px plant"),
    NUMBER(stem_leaves.length, 0.02, 0.7, 0.2, "The length of the lowest"),
    NUMBER(stem_leaves.angle, 0, 110, 50, "Degrees between a leaf and its stalk"),
    NUMBER(stem_leaves.droop, -60, 120, 30, "Degrees more by which its tip turns down"),
    NUMBER(root_leaves.count, 0, 60, 0, "The leaves that rise from the ground"),
    NUMBER(root_leaves.length, 0.02, 1, 0.3, "The length of the longest"),
    NUMBER(root_leaves.angle, 0, 110, 55, "Degrees between the outermost and the upright"),
    NUMBER(root_leaves.droop, -60, 120, 40, "Degrees more by which its tip turns down"),

    NUMBER(mound.count, 0, 120, 0, "The leaves that fill out a bushy plant of 64 px"),
    NUMBER(mound.length, 0.04, 0.4, 0.15, "The length of each"),
    NUMBER(mound.base, 0, 0.5, 0.05, "The height at which they start"),
    NUMBER(mound.top, 0.2, 1, 0.8, "And at which they end"),
    NUMBER(mound.width, 0.2, 1, 0.8, "The share of crown.width that they fill"),

    NUMBER(spike.count, 1, 40, 1, "The flowers on the tallest stalk of a 64 px plant"),
    NUMBER(spike.length, 0.05, 0.95, 0.4, "The share of the stalk that bears them"),
    NUMBER(spike.taper, 0, 0.8, 0.4, "How much smaller the highest is"),
    NUMBER(spike.sided, 0, 1, 0, "At 1 all face one way; at 0 they stand all round"),
    NUMBER(spike.stand, 0, 3, 1, "How far they stand from the stalk, in their own radii"),

    KEYWORD(flower.form, FLOWER_FORMS, "Rays are built from the fields below; the rest are fixed"),
    OPTIONAL(flower.icon, FIELD_PATTERN, "Drawn for a flower under 9 px across, chosen by that"),
    OPTIONAL(flower.seed_head, FIELD_PATTERN, "Drawn for one in seed under 32 px across"),
    NUMBER(flower.radius, 0.01, 0.45, 0.1, "A flower's radius on a 64 px plant"),
    NUMBER(flower.face, 0, 90, 55, "Degrees by which it faces us, from facing up"),
    NUMBER(flower.turn, 0, 180, 20, "Degrees by which it turns outward: over 90, it hangs"),
    NUMBER(flower.petals, 3, 34, 12, "The petals in a whorl, as far as there is room"),
    NUMBER(flower.whorls, 1, 5, 1, "Each is shorter and more upright than the last"),
    OPTIONAL(flower.profile, FIELD_CURVE, "A petal's relative width, from its base to its tip"),
    NUMBER(flower.width, 0.2, 2, 0.85, "A petal's width: at 1, neighbours touch"),
    NUMBER(flower.cup, -70, 80, 5, "Degrees by which petals rise from the flat"),
    NUMBER(flower.curl, -120, 90, 0, "Degrees more by which their tips do"),
    NUMBER(flower.fused, 0, 1, 0, "At 1 the petals are one sheet, and cast no shadows"),
    NUMBER(flower.throat, 0, 0.8, 0, "The share of a petal that has the eye's colour"),
    NUMBER(flower.eye, 0, 0.8, 0.3, "The eye's radius, in the flower's"),
    NUMBER(flower.dome, 0, 2, 0.3, "Its height over its radius"),
    NUMBER(flower.stamens, 0, 1.5, 0, "The stamens' length, in the flower's radii"),
    NUMBER(flower.sepals, 0, 1.6, 0, "That of the green points between the petals"),
    NUMBER(flower.calyx, 0, 2, 0, "That of the green vase under them"),
    NUMBER(flower.pod, 0, 3, 0, "A pod's length over its width; at 0, the eye stays as a button"),

    OPTIONAL(cap.profile, FIELD_CURVE, "A cap's relative height, from its centre to its rim"),
    NUMBER(cap.radius, 0.05, 0.9, 0.4, "The radius of an open cap"),
    NUMBER(cap.height, 0.02, 0.7, 0.25, "Its height"),
    NUMBER(cap.open, 0, 1, 0.6, "From a button at 0, through the profile at 0.6, to flat"),
    NUMBER(cap.tilt, -0.4, 0.6, 0.1, "How much of its top shows, or of its underside if negative"),
    NUMBER(cap.gills, 0, 1, 1, "How closely gills are set; at 0 the underside is smooth"),
    NUMBER(cap.wave, 0, 0.3, 0.02, "How wavy the rim is, in the cap's radii"),
    NUMBER(cap.warts, 0, 80, 0, "Pale warts, as far as there is room"),
    NUMBER(cap.scales, 0, 120, 0, "Dark scales, likewise"),
    NUMBER(cap.grooves, 0, 2, 0, "Tones by which radial grooves are darker"),
    NUMBER(cap.zones, 0, 2, 0, "Tones by which concentric bands are darker"),
    NUMBER(cap.fibrils, 0, 2, 0.6, "Tones by which streaks from its middle vary a large cap"),
    NUMBER(cap.blots, 0, 2, 0, "Likewise for small blots, as on suede"),
    NUMBER(cap.boss, 0, 0.5, 0, "The radius of a dark centre, in the cap's"),
    NUMBER(cap.rim, -3, 3, 0, "Tones by which the rim is lighter"),
    OPTIONAL(stipe.profile, FIELD_CURVE, "The stem's relative width, from its foot to the cap"),
    NUMBER(stipe.girth, 0.01, 0.4, 0.09, "Its greatest radius"),
    NUMBER(stipe.flare, 0, 1, 0, "How far it widens to the rim, with ridges running down it"),
    NUMBER(stipe.ring, 0, 0.9, 0, "How far up it a ring hangs; 0 for none"),
    NUMBER(stipe.ruffs, 0, 4, 0, "The ruffs of the volva at its foot"),
    NUMBER(stipe.bands, 0, 2, 0, "Tones by which a snakeskin pattern is darker"),
    NUMBER(stipe.net, 0, 2, 0, "Tones by which the meshes of a net on a large stem are darker"),
    NUMBER(stipe.pits, 0, 2, 0, "Likewise for pits"),
    NUMBER(turf.grass, 0, 1, 0,
           "The share of the ground at a mushroom's foot that is grass, not moss"),

    NUMBER(tussock.blade, 0, 0.15, 0.03, "The width of a grass's blade"),
    NUMBER(tussock.splay, 0, 60, 10, "Degrees by which its outermost stalks lean"),
    NUMBER(tussock.nod, 0, 120, 10, "The most degrees by which a head bends over"),
    NUMBER(tussock.stream, 0, 1, 0, "How surely heads and leaves all turn one way"),

    KEYWORD(panicle.ear, EARS, "The shape of a seed head's axis"),
    NUMBER(panicle.length, 0, 0.6, 0.2, "Its length; at 0, the grass has no stalks"),
    NUMBER(panicle.girth, 0, 0.15, 0, "Its width"),
    NUMBER(panicle.spike, 0, 0.5, 0, "The share of it that is a thin spike, in inks.seed"),
    NUMBER(panicle.gap, 0, 0.3, 0, "The share that is bare under that"),
    NUMBER(panicle.rays, 0, 24, 0, "The branches or bristles that leave it"),
    NUMBER(panicle.first, 0, 1, 0, "How far up it the lowest stands"),
    NUMBER(panicle.reach, 0, 0.4, 0.1, "The length of the lowest"),
    NUMBER(panicle.ray_girth, 0, 0.08, 0, "A ray's width; at 0, it is a hair"),
    NUMBER(panicle.taper, 0, 1, 0.4, "How much shorter the highest is"),
    NUMBER(panicle.angle, 0, 110, 35, "Degrees between the lowest and the axis"),
    NUMBER(panicle.closing, 0, 1, 0.5, "How much of that angle the highest loses"),
    NUMBER(panicle.droop, -90, 120, 0, "Degrees more by which a ray's tip turns away"),
    NUMBER(panicle.sided, 0, 1, 0, "At 1 all rays are on the side to which the head nods"),
    NUMBER(panicle.awn, 0, 0.3, 0, "The length of a pale bristle that ends each ray"),
    NUMBER(panicle.grain, 0, 0.15, 0.02, "The width of a grain or tuft of ornament.pattern"),
    NUMBER(panicle.grains, 0, 6, 0, "The grains on a ray"),
    NUMBER(panicle.down, 0, 12, 0, "The tufts, in inks.seed, on a ripe ray or a rayless ear"),
    NUMBER(panicle.icon, 0, 32, 0, "A head under this many pixels is drawn as ornament.pattern"),
    NUMBER(panicle.airy, 0, 1, 0, "At 1 such heads, grains and tufts have no outline"),
    {0},
};
#undef RECORD

coppice_status soft_check(const struct form *form, coppice_error *error)
{
    const struct soft *soft = &form->soft;
    int method = form->growth.method;
    bool is_flower = method == METHOD_FLOWER;
    bool is_mushroom = method == METHOD_MUSHROOM;
    const struct {
        bool missing;
        const char *field;
    } needs[] = {
        {form->tissue != TISSUE_SOFT, "tissue: soft"},
        {!form->foliage.ramp.given, "foliage.ramp"},
        {!soft->inks.flesh.given && (is_flower || is_mushroom), "inks.flesh"},
        {!soft->inks.seed.given && (is_flower || is_mushroom), "inks.seed"},
        {!soft->inks.turf.given && is_mushroom, "inks.turf"},
        {!soft->flower.icon && is_flower, "flower.icon"},
        {!soft->blooms.ramps[soft->blooms.first + 1].given && soft->flower.icon,
         "the ramp of blooms.first"},
        {soft->cap.profile.count == 0 && is_mushroom, "cap.profile"},
        {soft->stipe.profile.count == 0 && is_mushroom, "stipe.profile"},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (needs[i].missing)
            return error_invalid(error, "method: requires %s", needs[i].field);
    }
    return COPPICE_OK;
}
