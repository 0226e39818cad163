#include "tests/bench/report.h"

#include <stdarg.h>
#include <stdio.h>

#define CELL_SIZE 32

static void print_cells(const char *work, const char *goal, const char *measured, const char *met)
{
    printf("| %-44s | %-7s | %-9s | %-3s | ", work, goal, measured, met);
}

void report_begin(void)
{
    print_cells("Work", "Goal", "Measured", "Met");
    puts("From |\n|---|---|---|---|---|");
}

void report(report_row row, const char *format, ...)
{
    char goal[CELL_SIZE] = "";
    char measured[CELL_SIZE];
    const char *met = "";
    if (row.goal > 0) {
        snprintf(goal, sizeof goal, "%g%s", row.goal, row.unit);
        met = row.measured <= row.goal ? "yes" : "NO";
    }
    snprintf(measured, sizeof measured, "%.2f%s", row.measured, row.unit);
    print_cells(row.work, goal, measured, met);

    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    puts(" |");
}
