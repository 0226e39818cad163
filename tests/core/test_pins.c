#include <stdio.h>

#include "tests/core/picture.h"
#include "tests/core/pin.h"
#include "tests/core/suites.h"

START_TEST(pixels_are_as_pinned)
{
    char pinned[PIN_LINE_BYTES] = "";
    FILE *file = fopen(PINS_FILE, "r");
    ck_assert_ptr_nonnull(file);
    for (int species = 0; species <= _i; species++)
        ck_assert_msg(fgets(pinned, sizeof pinned, file), "a species has no pin: run `make pins`");
    fclose(file);

    char drawn[PIN_LINE_BYTES];
    pin_line(drawn, _i);
    ck_assert_msg(strcmp(drawn, pinned) == 0,
                  "drew %spinned %sIf the art was meant to change, run `make pins`.", drawn,
                  pinned);
}
END_TEST

Suite *pins_suite(void)
{
    Suite *suite = suite_create("pins");
    tcase_add_loop_test(suite_add_case(suite, "species"), pixels_are_as_pinned, 0, species_count());
    return suite;
}
