/*
 * Gives a test a network and mounts of its own. It can then use the shipped ports and
 * host names, fill a disk or fake a control group, and the machine sees none of it.
 */
#ifndef TESTS_DEPLOY_SANDBOX_H
#define TESTS_DEPLOY_SANDBOX_H

#include "tests/e2e/client.h"

/* A case whose tests each run in a sandbox, where the programs that they start are not root. */
TCase *suite_add_sandbox_case(Suite *suite, const char *name);

/* Mounts a filesystem in memory, with these options, on an existing folder. */
void sandbox_mount_memory(const char *folder, const char *options);

/* Makes `path` hold `text`. */
void sandbox_replace_file(const char *path, const char *text);

/* The full path of a file of the source tree. */
const char *source_file(const char *path);

#endif
