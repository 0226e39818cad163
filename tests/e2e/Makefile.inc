check_PROGRAMS += tests/e2e/check-e2e
TESTS += tests/e2e/check-e2e

E2E_HELPERS = \
    tests/e2e/client.c tests/e2e/client.h \
    tests/e2e/daemon.c tests/e2e/daemon.h \
    tests/e2e/process.c tests/e2e/process.h \
    tests/e2e/stock.c tests/e2e/stock.h

tests_e2e_check_e2e_SOURCES = $(E2E_HELPERS) \
    tests/e2e/main.c tests/e2e/suites.h \
    tests/e2e/test_admin.c \
    tests/e2e/test_caching.c \
    tests/e2e/test_command_line.c \
    tests/e2e/test_http.c \
    tests/e2e/test_life_cycle.c \
    tests/e2e/test_lists.c \
    tests/e2e/test_logs.c \
    tests/e2e/test_overload.c \
    tests/e2e/test_palettes.c \
    tests/e2e/test_species.c \
    tests/e2e/test_rig.c \
    tests/e2e/test_signing.c \
    tests/e2e/test_storage.c
tests_e2e_check_e2e_LDADD = $(CURL_LIBS) $(JANSSON_LIBS) $(NETTLE_LIBS) $(PNG_LIBS) \
    $(SQLITE_LIBS) $(TEST_LIBS)
EXTRA_tests_e2e_check_e2e_DEPENDENCIES = coppice$(EXEEXT)
