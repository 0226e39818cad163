check_PROGRAMS += tests/server/check-server
TESTS += tests/server/check-server tests/server/manual.sh
EXTRA_DIST += tests/server/manual.sh

tests_server_check_server_SOURCES = \
    tests/server/main.c tests/server/suites.h \
    tests/server/test_address.c \
    tests/server/test_courtesy.c \
    tests/server/test_etag.c \
    tests/server/test_flag.c \
    tests/server/test_output.c \
    tests/server/test_pool.c \
    tests/server/test_target.c
tests_server_check_server_LDADD = $(SERVER_LIBS) $(TEST_LIBS)
