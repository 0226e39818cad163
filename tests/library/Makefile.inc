EXTRA_DIST += tests/library/installed.sh

installcheck-local:
	CC='$(CC)' $(srcdir)/tests/library/installed.sh '$(libdir)'
