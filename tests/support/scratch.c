#include "tests/support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPEN_FOLDERS_MAX 8

static char root[PATH_MAX];

static void make_root(void)
{
    const char *temporary = getenv("TMPDIR");

    snprintf(root, sizeof root, "%s/coppice-test-XXXXXX", temporary ? temporary : P_tmpdir);
    ck_assert_ptr_nonnull(mkdtemp(root));
}

static void enter_new_folder(void)
{
    char folder[] = "XXXXXX";

    ck_assert_int_eq(chdir(root), 0);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
}

TCase *suite_add_scratch_case(Suite *suite, const char *name)
{
    TCase *tests = suite_add_case(suite, name);

    /* Unchecked, so that it also cleans up after a test that fails. */
    tcase_add_unchecked_fixture(tests, make_root, remove_root);
    tcase_add_checked_fixture(tests, enter_new_folder, NULL);
    return tests;
}

file_content file_read(const char *path)
{
    size_t size = file_size(path);
    char *bytes = calloc(size + 1, 1);
    FILE *stream = fopen(path, "rb");

    ck_assert_msg(bytes && stream, "cannot read %s", path);
    ck_assert_uint_eq(fread(bytes, 1, size, stream), size);
    fclose(stream);
    return (file_content){bytes, size};
}

void file_write_content(const char *path, file_content content)
{
    FILE *stream = fopen(path, "wb");

    ck_assert_msg(stream, "cannot write %s", path);
    ck_assert_uint_eq(fwrite(content.bytes, 1, content.size, stream), content.size);
    ck_assert_int_eq(fclose(stream), 0);
}

void file_write(const char *path, const char *text)
{
    file_write_content(path, (file_content){(char *)text, strlen(text)});
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

size_t file_size(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

void assert_file_holds(const char *path, file_content expected)
{
    file_content actual = file_read(path);

    ck_assert_uint_eq(actual.size, expected.size);
    ck_assert_mem_eq(actual.bytes, expected.bytes, expected.size);
    free(actual.bytes);
}
