/* The speed table, printed as Markdown while it is measured. */
#ifndef TESTS_BENCH_REPORT_H
#define TESTS_BENCH_REPORT_H

typedef struct {
    const char *work;
    double measured;
    double goal; /* the most that `measured` may be; 0 if there is no goal */
    const char *unit;
} report_row;

void report_begin(void);

/* `format` gives the figures that the row's own was worked out from. */
void report(report_row row, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
