#include "tests/e2e/process.h"

#include <check.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define VARIABLES_MAX 32
#define EXIT_NOT_RUN  127

static const char *const inherited[] = {
    "PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS", NULL,
};

static char coppice_path[PATH_MAX];

/* Before any test runs, because one hides /proc. */
__attribute__((constructor)) static void find_coppice(void)
{
    char self[PATH_MAX];

    if (!realpath("/proc/self/exe", self))
        abort();
    snprintf(coppice_path, sizeof coppice_path, "%s/../../coppice", dirname(self));
}

const char *process_coppice_path(void)
{
    return coppice_path;
}

static bool is_inherited(const char *variable)
{
    size_t length = strcspn(variable, "=");

    for (const char *const *name = inherited; *name; name++) {
        if (strlen(*name) == length && strncmp(*name, variable, length) == 0)
            return true;
    }
    return false;
}

static void make_environment(const char *out[VARIABLES_MAX], const char *const *variables)
{
    for (char **each = environ; *each; each++) {
        if (is_inherited(*each))
            *out++ = *each;
    }
    while (variables && *variables)
        *out++ = *variables++;
    *out = NULL;
}

void process_start(process *out, const char *const *words, const char *const *variables)
{
    const char *environment[VARIABLES_MAX];
    const char *program = strcmp(words[0], "coppice") == 0 ? coppice_path : words[0];
    int errors[2];

    make_environment(environment, variables);
    ck_assert_int_eq(pipe2(errors, O_CLOEXEC), 0);

    pid_t id = fork();
    if (id == 0) {
        /* A test that fails must not leave its daemon running. */
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (dup2(errors[1], STDERR_FILENO) >= 0 && freopen(PROCESS_OUTPUT, "wb", stdout))
            execvpe(program, (char *const *)words, (char *const *)environment);
        perror(program);
        _exit(EXIT_NOT_RUN);
    }

    ck_assert_int_gt(id, 0);
    close(errors[1]);
    *out = (process){.id = id, .errors = fdopen(errors[0], "r")};
}

/* NULL at the end of the stream or of the log's room. */
static const char *read_line(process *self)
{
    size_t length = strlen(self->log);
    int room = (int)(sizeof self->log - length);

    return room > 1 ? fgets(self->log + length, room, self->errors) : NULL;
}

const char *process_await(process *self, const char *text)
{
    while (!strstr(self->log, text))
        ck_assert_msg(read_line(self), "expected '%s' in: %.2000s", text, self->log);
    return strstr(self->log, text);
}

int process_wait(process *self)
{
    int status;

    while (read_line(self))
        continue;
    fclose(self->errors);

    ck_assert_int_eq(waitpid(self->id, &status, 0), self->id);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

int process_run(process *out, const char *const *words)
{
    process_start(out, words, NULL);
    return process_wait(out);
}

int process_count_in_log(const process *self, const char *text)
{
    int count = 0;

    for (const char *at = strstr(self->log, text); at; at = strstr(at + 1, text))
        count++;
    return count;
}
