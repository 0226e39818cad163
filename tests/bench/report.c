#include "tests/bench/report.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS_MAX    32
#define WORST_COUNT 10
#define TEXT_SIZE   96

typedef struct {
    report_row row;
    char work[TEXT_SIZE];
    char source[TEXT_SIZE];
} entry;

static entry table[ROWS_MAX];
static size_t table_count;
static entry worst[WORST_COUNT + 1]; /* the worst first; the last is for a newcomer */
static size_t worst_count;

__attribute__((format(printf, 2, 0))) static entry make_entry(report_row row, const char *format,
                                                              va_list arguments)
{
    entry made = {.row = row};

    snprintf(made.work, sizeof made.work, "%s", row.work);
    vsnprintf(made.source, sizeof made.source, format, arguments);
    return made;
}

static double share_of_goal(const entry *each)
{
    return each->row.measured / each->row.goal;
}

static int worst_first(const void *left, const void *right)
{
    return (share_of_goal(left) < share_of_goal(right)) -
           (share_of_goal(left) > share_of_goal(right));
}

static void rank(entry candidate)
{
    worst[worst_count] = candidate;
    qsort(worst, worst_count + 1, sizeof *worst, worst_first);
    worst_count += worst_count < WORST_COUNT;
}

void report(report_row row, const char *format, ...)
{
    va_list arguments;

    assert(table_count < ROWS_MAX);
    va_start(arguments, format);
    table[table_count++] = make_entry(row, format, arguments);
    va_end(arguments);
}

void report_case(report_row row, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    rank(make_entry(row, format, arguments));
    va_end(arguments);
}

static void print_entries(const char *heading, const entry *entries, size_t count)
{
    if (count == 0)
        return;

    printf("| %s | Goal | Measured | Met | From |\n|---|---|---|---|---|\n", heading);
    for (const entry *each = entries; each < entries + count; each++) {
        const report_row *row = &each->row;

        if (row->goal > 0)
            printf("| %s | %g%s | %.2f%s | %s |", each->work, row->goal, row->unit, row->measured,
                   row->unit, row->measured <= row->goal ? "yes" : "NO");
        else
            printf("| %s | | %.2f%s | |", each->work, row->measured, row->unit);
        printf(" %s |\n", each->source);
    }
    puts("");
}

void report_print(void)
{
    print_entries("Worst cases", worst, worst_count);
    print_entries("Work", table, table_count);
}
