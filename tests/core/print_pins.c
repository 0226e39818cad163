/* Prints pins.txt for the art as it is now. */
#include <stdio.h>

#include "tests/core/picture.h"
#include "tests/core/pin.h"

int main(void)
{
    for (int species = 0; species < species_count(); species++) {
        char line[PIN_LINE_BYTES];
        pin_line(line, species);
        fputs(line, stdout);
    }
    return 0;
}
