check_PROGRAMS += tests/scarcity/check-scarcity
TESTS += tests/scarcity/check-scarcity

tests_scarcity_check_scarcity_SOURCES = \
    tests/core/picture.c \
    tests/scarcity/ration.c tests/scarcity/ration.h \
    tests/scarcity/test_scarcity.c
tests_scarcity_check_scarcity_LDADD = $(TEST_LIBS) $(API_LIBS)
tests_scarcity_check_scarcity_LDFLAGS = \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=strndup,--wrap=free \
    -Wl,--wrap=open_memstream,--wrap=arena_take,--wrap=arena_take_zeroed \
    -Wl,--wrap=png_create_write_struct
