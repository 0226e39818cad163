#include "core/style/oklab.h"

#include "core/base/vector.h"

/* The matrices that define the space: from linear sRGB to cone responses, and on from those. */
static const vec3 TO_CONES[] = {
    {0.41222147f, 0.53633254f, 0.05144599f},
    {0.21190350f, 0.68069955f, 0.10739696f},
    {0.08830246f, 0.28171884f, 0.62997870f},
};
static const vec3 FROM_CONES[] = {
    {0.21045426f, 0.79361779f, -0.00407205f},
    {1.97799850f, -2.42859221f, 0.45059371f},
    {0.02590404f, 0.78277177f, -0.80867577f},
};

/* The sRGB transfer function, undone. */
static float linear(uint8_t channel)
{
    float value = (float)channel / UINT8_MAX;
    return value <= 0.04045f ? value / 12.92f : power((value + 0.055f) / 1.055f, 2.4f);
}

static float cone_response(vec3 light, int cone)
{
    return power(vec_dot(TO_CONES[cone], light), 1.0f / 3);
}

struct oklab oklab_of(coppice_color color)
{
    vec3 light = {linear(color.red), linear(color.green), linear(color.blue)};
    vec3 cones = {cone_response(light, 0), cone_response(light, 1), cone_response(light, 2)};
    return (struct oklab){
        .lightness = vec_dot(FROM_CONES[0], cones),
        .redness = vec_dot(FROM_CONES[1], cones),
        .yellowness = vec_dot(FROM_CONES[2], cones),
    };
}
