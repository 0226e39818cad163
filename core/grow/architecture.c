#include "core/grow/architecture.h"

#define CLUMP_SPLITS_MIN 2
#define VASE_ANGLE_MAX   30.0f

/* Clones at each fork: a divided tip makes two arms, and the buds under a flower two or three. */
#define DICHOTOMY_SPLITS 1.0f
#define FLOWERING_SPLITS 1.4f

enum rhythm {
    RHYTHM_AS_GIVEN,
    RHYTHM_TIERED,
    RHYTHM_CONTINUOUS,
};

struct model {
    bool limbless;
    bool from_ground;
    enum rhythm rhythm;
    enum succession trunk;
    enum succession limbs;
    enum stem_posture limb_posture;
    enum stem_posture branch_posture;
};

static const struct model MODELS[] = {
    [ARCHITECTURE_NONE] = {0},
    [ARCHITECTURE_ATTIMS] = {.rhythm = RHYTHM_CONTINUOUS,
                             .limb_posture = POSTURE_UPRIGHT,
                             .branch_posture = POSTURE_UPRIGHT},
    [ARCHITECTURE_AUBREVILLE] = {.rhythm = RHYTHM_TIERED,
                                 .limbs = SUCCESSION_RELAY,
                                 .limb_posture = POSTURE_LEVEL,
                                 .branch_posture = POSTURE_UPRIGHT},
    [ARCHITECTURE_CHAMPAGNAT] = {.rhythm = RHYTHM_CONTINUOUS,
                                 .trunk = SUCCESSION_RELAY,
                                 .limbs = SUCCESSION_RELAY,
                                 .limb_posture = POSTURE_ARCHING,
                                 .branch_posture = POSTURE_ARCHING},
    [ARCHITECTURE_CORNER] = {.limbless = true},
    [ARCHITECTURE_LEEUWENBERG] = {.limbless = true, .trunk = SUCCESSION_FLOWERING},
    [ARCHITECTURE_MASSART] = {.rhythm = RHYTHM_TIERED,
                              .limb_posture = POSTURE_LEVEL,
                              .branch_posture = POSTURE_LEVEL},
    [ARCHITECTURE_MCCLURE] = {.from_ground = true,
                              .limb_posture = POSTURE_LEVEL,
                              .branch_posture = POSTURE_LEVEL},
    [ARCHITECTURE_RAUH] = {.rhythm = RHYTHM_TIERED,
                           .limb_posture = POSTURE_UPRIGHT,
                           .branch_posture = POSTURE_UPRIGHT},
    [ARCHITECTURE_SCHOUTE] = {.limbless = true, .trunk = SUCCESSION_DICHOTOMY},
    [ARCHITECTURE_TOMLINSON] = {.limbless = true, .from_ground = true},
    [ARCHITECTURE_TROLL] = {.rhythm = RHYTHM_CONTINUOUS,
                            .trunk = SUCCESSION_RELAY,
                            .limb_posture = POSTURE_LEVEL,
                            .branch_posture = POSTURE_LEVEL},
};

static void set_rhythm(struct bud_rules *buds, enum rhythm rhythm)
{
    bool is_stepped = buds->placement == PLACEMENT_PROPORTIONAL_STEPS ||
                      buds->placement == PLACEMENT_ABSOLUTE_STEPS ||
                      buds->placement == PLACEMENT_INTERVAL;
    if (rhythm == RHYTHM_TIERED && !is_stepped)
        buds->placement = PLACEMENT_PROPORTIONAL_STEPS;
    if (rhythm == RHYTHM_CONTINUOUS && is_stepped)
        buds->group = 1;
}

/* A posture that the species names stands. */
static void suggest_posture(struct level *level, enum stem_posture posture)
{
    if (level->stem.posture == POSTURE_FREE)
        level->stem.posture = (int)posture;
}

static void apply_model(struct blueprint *plan, const struct model *model)
{
    struct stem_rules *trunk = &plan->levels[0].stem;
    plan->from_ground = model->from_ground;
    plan->successions[0] = model->trunk;
    plan->successions[1] = model->limbs;
    set_rhythm(&plan->levels[1].buds, model->rhythm);
    suggest_posture(&plan->levels[1], model->limb_posture);
    for (int level = 2; level < LEVELS_MAX; level++)
        suggest_posture(&plan->levels[level], model->branch_posture);

    if (model->limbless) {
        plan->level_count = 1;
        plan->base_splits = 0;
        trunk->splits = 0;
    }
    if (model->from_ground)
        suggest_posture(&plan->levels[0], POSTURE_UPRIGHT);
    if (model->trunk == SUCCESSION_DICHOTOMY)
        trunk->splits = DICHOTOMY_SPLITS;
    if (model->trunk == SUCCESSION_FLOWERING)
        trunk->splits = FLOWERING_SPLITS;
}

struct blueprint architecture_blueprint(const struct weber_penn *rules)
{
    struct blueprint plan = {
        .level_count = (int)rules->levels,
        .base_splits = (int)rules->base_splits,
        .levels = {{.stem = rules->trunk}, rules->limbs, rules->branches, rules->branchlets},
    };
    struct level *limbs = &plan.levels[1];
    if (rules->shape == SHAPE_TIERED)
        set_rhythm(&limbs->buds, RHYTHM_TIERED);
    if (rules->shape == SHAPE_VASE) {
        limbs->buds.down = lesser(limbs->buds.down, VASE_ANGLE_MAX);
        suggest_posture(limbs, POSTURE_ARCHING);
    }

    apply_model(&plan, &MODELS[rules->architecture]);
    if (plan.from_ground)
        plan.base_splits = greater_int((int)rules->base_splits, CLUMP_SPLITS_MIN);
    return plan;
}
