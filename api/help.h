/* The parameter table, for people. */
#ifndef API_HELP_H
#define API_HELP_H

#include <stdio.h>

/* Lists each parameter with its meaning, values and default, indented and within 80 columns. */
void api_help_print(FILE *stream);

#endif
