check_PROGRAMS += tests/cache/check-cache
TESTS += tests/cache/check-cache

tests_cache_check_cache_SOURCES = \
    tests/cache/fixture.c tests/cache/fixture.h \
    tests/cache/main.c tests/cache/suites.h \
    tests/cache/test_disk.c \
    tests/cache/test_faults.c \
    tests/cache/test_memory.c \
    tests/cache/test_outage.c
tests_cache_check_cache_LDADD = $(CACHE_LIBS) $(TEST_LIBS)
