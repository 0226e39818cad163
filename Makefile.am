# One non-recursive build: each folder lists its own files in a Makefile.inc.

AM_CPPFLAGS = -I$(srcdir) -D_GNU_SOURCE $(DEFLATE_CFLAGS) $(JANSSON_CFLAGS) $(MHD_CFLAGS) \
    $(NETTLE_CFLAGS) $(PNG_CFLAGS) $(POPT_CFLAGS) $(SQLITE_CFLAGS)

# Fused multiply-adds round differently, and pixels must not depend on the CPU. The library
# may go into a shared object.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -fPIC -fno-semantic-interposition \
    -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla $(WERROR)
ARFLAGS = cr

bin_PROGRAMS =
check_PROGRAMS =
check_LIBRARIES =
noinst_LIBRARIES =
EXTRA_PROGRAMS =
TESTS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = CHANGELOG.md LICENSE bootstrap .ci/run .clang-format .clang-tidy docs scripts \
    .dockerignore docker \
    eslint.config.js package.json package-lock.json tsconfig.json tests/clients

include core/Makefile.inc
include core/library.inc
include api/Makefile.inc
include cache/Makefile.inc
include server/Makefile.inc
include docs/gallery/Makefile.inc

include tests/support/Makefile.inc
include tests/core/Makefile.inc
include tests/conifer/Makefile.inc
include tests/api/Makefile.inc
include tests/cache/Makefile.inc
include tests/grow/Makefile.inc
include tests/server/Makefile.inc
include tests/e2e/Makefile.inc
include tests/deploy/Makefile.inc
include tests/wild/Makefile.inc
include tests/scarcity/Makefile.inc
include tests/library/Makefile.inc
include tests/fuzz/Makefile.inc
include tests/bench/Makefile.inc

.PHONY: format lint programs

format:
	$(srcdir)/scripts/style.sh format

lint: $(BUILT_SOURCES)
	$(srcdir)/scripts/includes.sh
	$(srcdir)/scripts/style.sh lint $(DEFS) -I. -I$(srcdir)/core $(AM_CPPFLAGS) $(CPPFLAGS) -std=c11

# Builds the tests and tools too, and runs nothing.
programs: $(bin_PROGRAMS) $(check_PROGRAMS) $(EXTRA_PROGRAMS)
