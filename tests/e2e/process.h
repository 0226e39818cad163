/* Running programs, with only the environment that a test gives them. */
#ifndef TESTS_E2E_PROCESS_H
#define TESTS_E2E_PROCESS_H

#include <stdio.h>
#include <sys/types.h>

#define PROCESS_OUTPUT   "stdout" /* the file that gets a program's standard output */
#define PROCESS_LOG_SIZE 16384

/* A NULL-terminated list of strings. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t id;
    FILE *errors;
    char log[PROCESS_LOG_SIZE]; /* as much of its standard error as has been read */
} process;

/*
 * The program "coppice" is the one just built. It never inherits a variable that could lead it
 * to a real cache; `variables`, which may be NULL, are NAME=VALUE pairs to add.
 */
void process_start(process *out, const char *const *words, const char *const *variables);

const char *process_coppice_path(void);

/* Reads its standard error until a line holds `text`, and returns where in the log that is. */
const char *process_await(process *self, const char *text);

/* Returns its exit status, or minus the signal that ended it. */
int process_wait(process *self);

int process_run(process *out, const char *const *words);

int process_count_in_log(const process *self, const char *text);

#endif
