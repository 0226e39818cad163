#include "tests/deploy/sandbox.h"

#include <errno.h>
#include <net/if.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <unistd.h>

#define INNER_ID 1000

#define assert_works(call) ck_assert_msg((call) == 0, #call ": %s", strerror(errno))

static void raise_loopback(void)
{
    struct ifreq request = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    int handle = socket(AF_INET, SOCK_DGRAM, 0);

    assert_works(ioctl(handle, SIOCSIFFLAGS, &request));
    close(handle);
}

/* The test keeps every capability in the new namespaces, and what it executes has none. */
static void enter(void)
{
    const char *user_map = text_of("%d %d 1", INNER_ID, (int)getuid());
    const char *group_map = text_of("%d %d 1", INNER_ID, (int)getgid());

    assert_works(unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWNET));
    file_write("/proc/self/setgroups", "deny");
    file_write("/proc/self/uid_map", user_map);
    file_write("/proc/self/gid_map", group_map);
    assert_works(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL));
    raise_loopback();
}

TCase *suite_add_sandbox_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_client_case(suite, name);

    tcase_add_checked_fixture(tests, enter, NULL);
    return tests;
}

void sandbox_mount_memory(const char *folder, const char *options)
{
    assert_works(mount("none", folder, "tmpfs", 0, options));
}

void sandbox_replace_file(const char *path, const char *text)
{
    const char *stand_in = strrchr(path, '/') + 1;

    file_write(stand_in, text);
    assert_works(mount(stand_in, path, NULL, MS_BIND, NULL));
}

const char *source_file(const char *path)
{
    const char *tree = getenv("SOURCE_TREE");

    ck_assert_msg(tree, "run these tests with 'make check-deploy'");
    return text_of("%s/%s", tree, path);
}
