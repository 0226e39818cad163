/* What a machine can do to the daemon: full and read-only disks, quotas, taken ports, IPv6. */
#include "tests/deploy/sandbox.h"
#include "tests/deploy/suites.h"
#include "tests/e2e/stock.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#define CGROUPS   "/sys/fs/cgroup"
#define ON_DISK   "--cache=disk/cache.db"
#define NO_MEMORY "--memory-size=0"

static daemon_run server;

static void make_disk(void)
{
    ck_assert_int_eq(mkdir("disk", S_IRWXU), 0);
    sandbox_mount_memory("disk", "size=4m");
}

static void fill_disk(void)
{
    FILE *ballast = fopen("disk/ballast", "w");

    while (fputs("ballast", ballast) >= 0)
        continue;
    fclose(ballast);
}

static void end_with_disk(const char *mention)
{
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&server.process, mention), 1);
    ck_assert_int_eq(umount("disk"), 0);
}

START_TEST(a_full_disk_fails_no_sprite_and_is_used_again_when_it_has_room)
{
    bool is_full_from_the_start = _i;

    make_disk();
    if (is_full_from_the_start)
        fill_disk();
    daemon_start(&server, WORDS(ON_DISK, NO_MEMORY));
    if (!is_full_from_the_start)
        fill_disk();

    stock drawn = stock_take(&server);
    await_metric(&server, "coppice_disk_cache_faults_total{kind=\"full\"}", 1);
    stock_check(&server, &drawn);

    ck_assert_int_eq(unlink("disk/ballast"), 0);
    assert_same_body(await_stored(&server, stock_target(0)), drawn.answers[0]);
    end_with_disk("full disk");
}
END_TEST

START_TEST(a_folder_without_permission_is_used_once_it_has_it)
{
    make_disk();
    ck_assert_int_eq(chmod("disk", S_IRUSR | S_IXUSR), 0);
    daemon_start(&server, WORDS(ON_DISK, NO_MEMORY));
    stock drawn = stock_take(&server);
    ck_assert_double_eq(metric(&server, "coppice_disk_cache_open"), 0);

    ck_assert_int_eq(chmod("disk", S_IRWXU), 0);
    assert_same_body(await_stored(&server, stock_target(0)), drawn.answers[0]);
    end_with_disk("cannot be created or written");
}
END_TEST

static const struct {
    const char *memberships;
    const char *files[2][2];
    int threads; /* 0 for one on each CPU */
} quotas[] = {
    {"0::/\n", {{"cpu.max", "100000 100000\n"}}, 1},
    {"0::/\n", {{"cpu.max", "max 100000\n"}}, 0},
    {"0::/pod/box\n", {{"pod/cpu.max", "25000 100000\n"}, {"pod/box/cpu.max", "max 100000\n"}}, 1},
    {"3:cpuset:/\n2:cpu,cpuacct:/docker/1\n",
     {{"cpu/cpu.cfs_quota_us", "50000\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}},
     1},
    {"2:cpu:/\n", {{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "100000\n"}}, 0},
};

START_TEST(the_thread_count_respects_a_cpu_quota)
{
    process setup;
    cpu_set_t cpus;

    sandbox_mount_memory(CGROUPS, NULL);
    process_run(&setup, WORDS("mkdir", "-p", CGROUPS "/cpu", CGROUPS "/pod/box"));
    for (int i = 0; i < COUNT(quotas[_i].files) && quotas[_i].files[i][0]; i++)
        file_write(text_of(CGROUPS "/%s", quotas[_i].files[i][0]), quotas[_i].files[i][1]);

    /* Every process finds these under /proc/self. */
    sandbox_mount_memory("/proc", NULL);
    ck_assert_int_eq(mkdir("/proc/self", S_IRWXU), 0);
    file_write("/proc/self/cgroup", quotas[_i].memberships);

    daemon_start_with_environment(&server, NULL);
    ck_assert_int_eq(sched_getaffinity(0, sizeof cpus, &cpus), 0);
    ck_assert_double_eq(metric(&server, "coppice_render_threads"),
                        quotas[_i].threads ? quotas[_i].threads : CPU_COUNT(&cpus));
    daemon_stop(&server);
}
END_TEST

START_TEST(a_second_daemon_serves_without_the_default_admin_port)
{
    daemon_run second = {.port = 8081};

    process_start(&server.process, WORDS("coppice", "serve"), NULL);
    process_await(&server.process, "listening on http://127.0.0.1:8080 ");
    process_await(&server.process, "http://127.0.0.1:9080/dashboard");

    process_start(&second.process, WORDS("coppice", "serve", "--listen=127.0.0.1:8081"), NULL);
    process_await(&second.process, "listening on");
    get_from(&second, SPRITE, "miss");
    daemon_stop(&second);
    daemon_stop(&server);
    ck_assert_int_eq(process_count_in_log(&second.process, "127.0.0.1:9080 is not free"), 1);
}
END_TEST

START_TEST(both_families_reach_an_ipv6_wildcard)
{
    process client;

    process_start(&server.process,
                  WORDS("coppice", "serve", "--listen=[::]:8080", "--access-log=access.log"), NULL);
    process_await(&server.process, "listening on http://[::]:8080 ");
    ck_assert_int_eq(process_run(&client, WORDS("curl", "-fsS", "-o", "six.png",
                                                text_of("http://[::1]:8080%s", SPRITE))),
                     0);
    ck_assert_int_eq(process_run(&client, WORDS("coppice", "health", "--listen=[::]:8080")), 0);
    ck_assert_int_eq(process_run(&client, WORDS("grep", "-F", "\"client\":\"::1\"", "access.log")),
                     0);

    server.port = 8080;
    assert_file_holds("six.png", get_from(&server, SPRITE, "memory")->body);
    daemon_stop(&server);
}
END_TEST

START_TEST(the_metrics_satisfy_promtool)
{
    process checker;

    daemon_start(&server, NULL);
    get(&server, SPRITE);
    get(&server, "/nowhere");
    file_write_content("metrics", get_from_admin(&server, "/metrics")->body);
    daemon_stop(&server);

    int status = process_run(&checker, WORDS("sh", "-c", "promtool check metrics <metrics"));
    ck_assert_msg(status == 0, "%.2000s", checker.log);
}
END_TEST

Suite *host_suite(void)
{
    Suite *suite = suite_create("host");
    TCase *tests = suite_add_sandbox_case(suite, "host");

    tcase_add_loop_test(tests, a_full_disk_fails_no_sprite_and_is_used_again_when_it_has_room, 0,
                        2);
    tcase_add_test(tests, a_folder_without_permission_is_used_once_it_has_it);
    tcase_add_loop_test(tests, the_thread_count_respects_a_cpu_quota, 0, COUNT(quotas));
    tcase_add_test(tests, a_second_daemon_serves_without_the_default_admin_port);
    tcase_add_test(tests, both_families_reach_an_ipv6_wildcard);
    tcase_add_test(tests, the_metrics_satisfy_promtool);
    return suite;
}
