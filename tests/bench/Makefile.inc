EXTRA_PROGRAMS += tests/bench/bench
CLEANFILES += tests/bench/bench
EXTRA_DIST += tests/bench/nginx.conf

tests_bench_bench_SOURCES = \
    tests/bench/bench.h \
    tests/bench/bytes.c \
    tests/bench/client.c tests/bench/client.h \
    tests/bench/http.c \
    tests/bench/interfaces.c tests/bench/interfaces.h \
    tests/bench/library.c \
    tests/bench/main.c \
    tests/bench/process.c tests/bench/process.h \
    tests/bench/report.c tests/bench/report.h \
    tests/bench/routes.c \
    tests/bench/sample.c tests/bench/sample.h \
    tests/bench/servers.c tests/bench/servers.h \
    tests/bench/sizes.c \
    tests/bench/soak.c \
    tests/bench/stock.c tests/bench/stock.h \
    tests/bench/timing.c tests/bench/timing.h
tests_bench_bench_LDADD = $(API_LIBS) $(POPT_LIBS) -lpthread

BENCH_SCRATCH = tests/bench/scratch

# The benchmark finds coppice and nginx on PATH, and keeps its files in the current folder.
.PHONY: bench
bench: coppice tests/bench/bench
	@rm -rf $(BENCH_SCRATCH) && mkdir $(BENCH_SCRATCH)
	@cp $(srcdir)/tests/bench/nginx.conf $(BENCH_SCRATCH)
	@cd $(BENCH_SCRATCH) && PATH="$(abs_builddir):$$PATH:/usr/sbin" ../bench $(BENCH_FLAGS)
	@rm -rf $(BENCH_SCRATCH)
