check_LIBRARIES += tests/wild/libwild.a
WILD_LIBS = tests/wild/libwild.a
tests_wild_libwild_a_SOURCES = \
    tests/wild/inspect.c tests/wild/inspect.h \
    tests/wild/wild.c tests/wild/wild.h
