check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
    tests/support/runner.c tests/support/runner.h \
    tests/support/scramble.h \
    tests/support/scratch.c tests/support/scratch.h \
    tests/support/species_texts.c tests/support/species_texts.h

AM_CPPFLAGS += $(CHECK_CFLAGS) $(CURL_CFLAGS)
TEST_LIBS = tests/support/libsupport.a $(CHECK_LIBS)

# Stops `make check` before it can fail on a missing header. The target goes by a variable because
# Automake drops its own rule for any that it sees named here.
if !HAVE_TEST_LIBS
BUILD_AND_RUN_TESTS = check-am
$(BUILD_AND_RUN_TESTS): missing-test-libs
endif

.PHONY: missing-test-libs
missing-test-libs:
	@echo "The tests need these libraries, with headers: $(MISSING_TEST_LIBS)." >&2
	@echo "Install them and configure again, or run ./bootstrap test." >&2
	@false
