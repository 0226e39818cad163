check_PROGRAMS += tests/fuzz/palette tests/fuzz/request tests/fuzz/species
check_LIBRARIES += tests/fuzz/libreplay.a
TESTS += tests/fuzz/replay.sh
EXTRA_DIST += tests/fuzz/corpus tests/fuzz/replay.sh tests/fuzz/run.sh

# What supplies main(). run.sh puts libFuzzer in its place.
FUZZ_DRIVER = tests/fuzz/libreplay.a
tests_fuzz_libreplay_a_SOURCES = tests/fuzz/fuzz.h tests/fuzz/replay.c

tests_fuzz_palette_SOURCES = tests/fuzz/palette.c
tests_fuzz_palette_LDADD = $(FUZZ_DRIVER) $(SERVER_LIBS)

tests_fuzz_request_SOURCES = tests/fuzz/request.c
tests_fuzz_request_LDADD = $(FUZZ_DRIVER) $(API_LIBS)

tests_fuzz_species_SOURCES = tests/fuzz/species.c
tests_fuzz_species_LDADD = $(FUZZ_DRIVER) $(WILD_LIBS) $(CORE_LIBS)
