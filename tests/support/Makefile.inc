check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = \
    tests/support/runner.c tests/support/runner.h \
    tests/support/scratch.c tests/support/scratch.h

AM_CPPFLAGS += $(CHECK_CFLAGS) $(CURL_CFLAGS)
TEST_LIBS = tests/support/libsupport.a $(CHECK_LIBS)

# This is the first thing that `make check` builds, so it stops here and not at a missing header.
if !HAVE_TEST_LIBS
$(tests_support_libsupport_a_OBJECTS): missing-test-libs
endif

.PHONY: missing-test-libs
missing-test-libs:
	@echo "The tests need these libraries, with headers:$(MISSING_TEST_LIBS)." >&2
	@echo "Install them and configure again, or run ./bootstrap test." >&2
	@false
