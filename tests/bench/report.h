/* The speed table and the worst cases: gathered through the run, and printed as Markdown. */
#ifndef TESTS_BENCH_REPORT_H
#define TESTS_BENCH_REPORT_H

typedef struct {
    const char *work;
    double measured;
    double goal; /* the most that `measured` may be; 0 if there is no goal */
    const char *unit;
} report_row;

/* Adds a row to the table. `format` gives the figures that the row's own was worked out from. */
void report(report_row row, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same, for a case that is printed only if it is among the worst for its goal. */
void report_case(report_row row, const char *format, ...) __attribute__((format(printf, 2, 3)));

void report_print(void);

#endif
