check_LIBRARIES += tests/support/libsupport.a
tests_support_libsupport_a_SOURCES = tests/support/runner.c tests/support/runner.h

AM_CPPFLAGS += $(CHECK_CFLAGS)
TEST_LIBS = tests/support/libsupport.a $(CHECK_LIBS)
