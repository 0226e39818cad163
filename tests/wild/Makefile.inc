check_LIBRARIES += tests/wild/libwild.a
WILD_LIBS = tests/wild/libwild.a
tests_wild_libwild_a_SOURCES = \
    tests/wild/inspect.c tests/wild/inspect.h \
    tests/wild/wild.c tests/wild/wild.h

check_PROGRAMS += tests/wild/check-wild
TESTS += tests/wild/check-wild
tests_wild_check_wild_SOURCES = tests/core/picture.c tests/wild/test_wild.c
tests_wild_check_wild_LDADD = $(WILD_LIBS) $(TEST_LIBS) $(CORE_LIBS)

EXTRA_PROGRAMS += tests/wild/sweep
CLEANFILES += tests/wild/sweep
tests_wild_sweep_SOURCES = tests/wild/sweep.c
tests_wild_sweep_LDADD = $(WILD_LIBS) $(CORE_LIBS)
