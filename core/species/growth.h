/* The growth method that a species names, and the values that belong to one method alone. */
#ifndef CORE_SPECIES_GROWTH_H
#define CORE_SPECIES_GROWTH_H

enum method {
    METHOD_CROWN_FIRST,
    METHOD_WHORLS,
};

struct growth {
    int method; /* enum method */
};

#endif
