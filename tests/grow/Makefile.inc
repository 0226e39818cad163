check_PROGRAMS += tests/grow/check-grow
TESTS += tests/grow/check-grow

tests_grow_check_grow_SOURCES = \
    tests/grow/fixture.c tests/grow/fixture.h \
    tests/grow/main.c tests/grow/suites.h \
    tests/grow/test_architecture.c \
    tests/grow/test_colonization.c \
    tests/grow/test_grammar.c \
    tests/grow/test_l_system.c \
    tests/grow/test_large_parts.c \
    tests/grow/test_methods.c \
    tests/grow/test_particle_flow.c \
    tests/grow/test_placement.c \
    tests/grow/test_skeleton.c \
    tests/grow/test_sketch.c \
    tests/grow/test_transport.c \
    tests/grow/test_weber_penn.c
tests_grow_check_grow_LDADD = $(CORE_LIBS) $(TEST_LIBS)
