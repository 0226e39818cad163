#include "tests/bench/process.h"

#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t process_start(const char *const *arguments, const char *log)
{
    pid_t process = fork();
    if (process < 0)
        err(EXIT_FAILURE, "fork");
    if (process > 0)
        return process;

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (!log || freopen(log, "a", stderr))
        execvp(arguments[0], (char *const *)arguments);
    err(EXIT_FAILURE, "cannot run %s", arguments[0]);
}

static void expect_success(pid_t process, const char *name)
{
    int status;
    if (waitpid(process, &status, 0) != process || !WIFEXITED(status) || WEXITSTATUS(status) != 0)
        errx(EXIT_FAILURE, "%s failed", name);
}

void process_run(const char *const *arguments)
{
    expect_success(process_start(arguments, NULL), arguments[0]);
}

void process_stop(pid_t process)
{
    kill(process, SIGTERM);
    expect_success(process, "stopping a server");
}

double process_megabytes(pid_t process, const char *label)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", (int)process);
    FILE *status = fopen(path, "r");
    if (!status)
        err(EXIT_FAILURE, "%s", path);

    char line[256];
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, label, strlen(label)) == 0) {
            fclose(status);
            return strtod(line + strlen(label), NULL) / 1024;
        }
    }
    errx(EXIT_FAILURE, "%s has no %s", path, label);
}
