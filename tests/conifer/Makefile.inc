check_PROGRAMS += tests/conifer/check-conifer
TESTS += tests/conifer/check-conifer

tests_conifer_check_conifer_SOURCES = \
    tests/conifer/fixture.c tests/conifer/fixture.h \
    tests/conifer/main.c tests/conifer/suites.h \
    tests/conifer/test_limb.c \
    tests/conifer/test_spray.c \
    tests/conifer/test_tree.c \
    tests/core/picture.c tests/core/picture.h
tests_conifer_check_conifer_LDADD = $(CORE_LIBS) $(TEST_LIBS)
