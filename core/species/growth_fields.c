#include "core/species/field_rows.h"

static const char *const METHODS[] = {
    [METHOD_CROWN_FIRST] = "crown-first",
    [METHOD_WHORLS] = "whorls",
    NULL,
};

#define RECORD struct growth
const struct field GROWTH_FIELDS[] = {
    KEYWORD(method, METHODS, "How the plant grows"),
    {0},
};
