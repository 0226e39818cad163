#include "core/base/maths.h"

#include <stdint.h>
#include <string.h>

#define LN2 0.69314718f

/* The layout of an IEEE 754 single. */
#define MANTISSA_BITS 23
#define EXPONENT_BIAS 127

/* The exponent bits give the whole part; the series of 2 atanh gives the mantissa's. */
static float binary_logarithm(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    int whole = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS;

    float mantissa;
    bits = (bits & ((1U << MANTISSA_BITS) - 1)) | (uint32_t)EXPONENT_BIAS << MANTISSA_BITS;
    memcpy(&mantissa, &bits, sizeof mantissa);

    float x = (mantissa - 1) / (mantissa + 1);
    float xx = x * x;
    return (float)whole + 2 / LN2 * x * (1 + xx * (1.0f / 3 + xx * (1.0f / 5 + xx * (1.0f / 7))));
}

static float power_of_two(float exponent)
{
    exponent = clamp(exponent, 1 - EXPONENT_BIAS, EXPONENT_BIAS);
    int whole = round_int(exponent);

    float scale;
    uint32_t bits = (uint32_t)(whole + EXPONENT_BIAS) << MANTISSA_BITS;
    memcpy(&scale, &bits, sizeof scale);

    float x = (exponent - (float)whole) * LN2;
    return scale * (1 + x * (1 + x * (0.5f + x * (1.0f / 6 + x * (1.0f / 24 + x * (1.0f / 120))))));
}

float power(float base, float exponent)
{
    return base > 0 ? power_of_two(exponent * binary_logarithm(base)) : 0;
}
