#include "core/grow/turtle.h"

#define PARALLEL 1e-4f

static vec3 cross(vec3 a, vec3 b)
{
    return (vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Turns two perpendicular axes in their plane, the first toward the second. */
static void rotate(vec3 *first, vec3 *second, float angle)
{
    float along = cosine(angle);
    float across = sine(angle);
    vec3 turned = vec_step(vec_scale(*first, along), *second, across);
    *second = vec_step(vec_scale(*second, along), *first, -across);
    *first = turned;
}

static vec3 belly(const struct turtle *turtle)
{
    return cross(turtle->left, turtle->heading);
}

void turtle_turn_left(struct turtle *turtle, float angle)
{
    rotate(&turtle->heading, &turtle->left, angle);
}

void turtle_pitch_down(struct turtle *turtle, float angle)
{
    vec3 down = belly(turtle);
    rotate(&turtle->heading, &down, angle);
}

void turtle_roll(struct turtle *turtle, float angle)
{
    vec3 down = belly(turtle);
    rotate(&turtle->left, &down, angle);
}

void turtle_level(struct turtle *turtle)
{
    vec3 level = cross(VEC_UP, turtle->heading);
    if (vec_length(level) > PARALLEL)
        turtle->left = vec_unit(level);
}

void turtle_face(struct turtle *turtle, vec3 heading)
{
    heading = vec_unit(heading);
    vec3 left = vec_step(turtle->left, heading, -vec_dot(turtle->left, heading));
    turtle->left = vec_length(left) > PARALLEL ? vec_unit(left) : turtle->heading;
    turtle->heading = heading;
}

void turtle_yield(struct turtle *turtle, vec3 pull, float ease)
{
    vec3 aside = vec_step(pull, turtle->heading, -vec_dot(pull, turtle->heading));
    float torque = vec_length(aside);
    if (ease == 0 || torque < PARALLEL)
        return;

    vec3 heading = turtle->heading;
    aside = vec_scale(aside, 1 / torque);
    rotate(&heading, &aside, ease * torque / (2 * PI));
    turtle_face(turtle, heading);
}

/* The arc cosine of Abramowitz and Stegun, 4.4.45, which is within 0.004 degrees. */
float turtle_declination(const struct turtle *turtle)
{
    float y = lesser(fabsf(turtle->heading.y), 1);
    float series = 1.5707288f + y * (-0.2121144f + y * (0.074261f - 0.0187293f * y));
    float angle = sqrtf(1 - y) * series / (2 * PI);
    return turtle->heading.y < 0 ? 0.5f - angle : angle;
}
