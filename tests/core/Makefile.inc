check_PROGRAMS += tests/core/check-core
EXTRA_PROGRAMS += tests/core/print-pins
TESTS += tests/core/check-core
EXTRA_DIST += tests/core/format-1 tests/core/pins.txt
CLEANFILES += tests/core/print-pins

PIN_SOURCES = tests/core/picture.c tests/core/picture.h tests/core/pin.c tests/core/pin.h

tests_core_check_core_SOURCES = $(PIN_SOURCES) \
    tests/core/cohort.c tests/core/cohort.h \
    tests/core/main.c tests/core/suites.h \
    tests/core/test_art.c \
    tests/core/test_base.c \
    tests/core/test_format.c \
    tests/core/test_hedge.c \
    tests/core/test_herbage.c \
    tests/core/test_life.c \
    tests/core/test_motion.c \
    tests/core/test_overgrowth.c \
    tests/core/test_own_files.c \
    tests/core/test_pins.c \
    tests/core/test_rig.c \
    tests/core/test_soft.c \
    tests/core/test_species.c \
    tests/core/test_sprite.c \
    tests/core/test_squeeze.c
tests_core_check_core_LDADD = $(TEST_LIBS) $(CORE_LIBS) $(NETTLE_LIBS)
AM_CPPFLAGS += -DPINS_FILE='"$(abs_srcdir)/tests/core/pins.txt"' \
    -DFORMAT_1_FOLDER='"$(abs_srcdir)/tests/core/format-1"'

tests_core_print_pins_SOURCES = $(PIN_SOURCES) tests/core/print_pins.c
tests_core_print_pins_LDADD = $(CORE_LIBS) $(NETTLE_LIBS)

.PHONY: pins
pins: tests/core/print-pins
	tests/core/print-pins >pins.new && mv pins.new $(srcdir)/tests/core/pins.txt
