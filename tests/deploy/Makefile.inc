# Not part of `make check`: these need nginx, Varnish, promtool and unprivileged namespaces.
EXTRA_PROGRAMS += tests/deploy/check-deploy
CLEANFILES += tests/deploy/check-deploy$(EXEEXT)
EXTRA_DIST += tests/deploy/prefix.conf

tests_deploy_check_deploy_SOURCES = $(E2E_HELPERS) \
    tests/deploy/main.c tests/deploy/suites.h \
    tests/deploy/sandbox.c tests/deploy/sandbox.h \
    tests/deploy/test_host.c \
    tests/deploy/test_proxies.c
tests_deploy_check_deploy_LDADD = $(CURL_LIBS) $(TEST_LIBS)

.PHONY: check-deploy
check-deploy: tests/deploy/check-deploy$(EXEEXT) coppice$(EXEEXT)
	PATH="$$PATH:/usr/sbin" SOURCE_TREE=$(abs_srcdir) tests/deploy/check-deploy
