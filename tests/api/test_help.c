#include "api/help.h"
#include "api/parameters.h"
#include "api/tuning.h"
#include "tests/api/fixture.h"

#include <stdlib.h>

START_TEST(help_covers_the_table_in_80_columns)
{
    char *help;
    size_t size;
    FILE *stream = open_memstream(&help, &size);
    ck_assert_ptr_nonnull(stream);
    api_help_print(stream);
    ck_assert_int_eq(fclose(stream), 0);

    assert_contains(help, "summer by default");
    size_t entries = 0;
    for (char *line = strtok(help, "\n"); line; line = strtok(NULL, "\n")) {
        ck_assert_uint_le(strlen(line), 80);
        if (strspn(line, " ") > 2)
            continue;
        bool is_in_table = entries < api_parameter_count;
        assert_contains(line, is_in_table ? api_parameters[entries].name : API_TUNING_NAME);
        entries++;
    }
    ck_assert_uint_eq(entries, api_parameter_count + 1);
    free(help);
}
END_TEST

Suite *help_suite(void)
{
    Suite *suite = suite_create("help");
    tcase_add_test(suite_add_case(suite, "help"), help_covers_the_table_in_80_columns);
    return suite;
}
