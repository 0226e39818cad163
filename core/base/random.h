/*
 * Randomness as a hash of (seed, purpose, part). Each part of a plant opens its own short stream,
 * so adding or dropping one part never disturbs another.
 *
 * C leaves the order of arguments, operands and initialisers open: draw once per statement.
 */
#ifndef CORE_BASE_RANDOM_H
#define CORE_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/maths.h"

/* Append only: a purpose's number is part of every picture. */
enum purpose {
    FOR_CROWN,
    FOR_CLUMPS,
    FOR_TRUNK,
    FOR_LIMB,
    FOR_TWIG,
    FOR_ROOT,
    FOR_WHORL,
    FOR_LEAVES,
    FOR_COLOUR,
    FOR_ORNAMENT,
    FOR_DECAY,
    FOR_BARK,
    FOR_SNOW,
    FOR_WIND,
    FOR_DAMAGE,
    FOR_LITTER,
    FOR_TOP,
    FOR_OVERGROWTH,
    FOR_SOWING,
    FOR_FLOOR,
};

struct random {
    uint64_t state;
};

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static inline uint64_t random_bits(struct random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline struct random random_open(uint64_t seed, enum purpose purpose, uint32_t part)
{
    struct random random = {seed};
    random.state = random_bits(&random) ^ ((uint64_t)purpose << 32 | part);
    random.state = random_bits(&random);
    return random;
}

/* A stable id for the `index`th child of a part. */
static inline uint32_t part_id(uint32_t parent, int index)
{
    struct random random = {(uint64_t)parent << 32 | (uint32_t)index};
    return (uint32_t)random_bits(&random);
}

/* From 0 up to, but never, 1. */
static inline float random_unit(struct random *random)
{
    return (float)(int32_t)(random_bits(random) >> 40) * 0x1p-24f;
}

static inline float random_between(struct random *random, float low, float high)
{
    return mix(low, high, random_unit(random));
}

static inline float random_spread(struct random *random, float most)
{
    return random_between(random, -most, most);
}

static inline int random_below(struct random *random, int limit)
{
    return (int)((random_bits(random) >> 32) * (uint64_t)limit >> 32);
}

static inline bool random_chance(struct random *random, float chance)
{
    return random_unit(random) < chance;
}

static inline float random_sign(struct random *random)
{
    return random_chance(random, 0.5f) ? -1.0f : 1.0f;
}

/* The one number, from 0 to 1, of a part that needs no more. */
static inline float random_lot(uint64_t seed, enum purpose purpose, uint32_t part)
{
    struct random random = random_open(seed, purpose, part);
    return random_unit(&random);
}

#endif
