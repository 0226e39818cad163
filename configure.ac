AC_INIT([Coppice], [0.2.0], [], [coppice])
AC_CONFIG_SRCDIR([core/coppice.h])
AC_CONFIG_AUX_DIR([build-aux])

# Autoconf sweeps up core dumps with `rm -f core`, which fails on our folder of that name and
# leaves its other scratch files behind.
rm() {
    for rm_argument; do
        shift
        test "x$rm_argument" = xcore || set -- "$@" "$rm_argument"
    done
    command rm "$@"
}

AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AS_IF([test -z "$OBJCOPY"], [AC_MSG_ERROR([objcopy, from binutils, is needed])])

PKG_CHECK_MODULES([DEFLATE], [libdeflate >= 1.10])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.13])
PKG_CHECK_MODULES([MHD], [libmicrohttpd >= 0.9.74])
PKG_CHECK_MODULES([NETTLE], [nettle >= 3.4])
PKG_CHECK_MODULES([PNG], [libpng >= 1.6])
PKG_CHECK_MODULES([POPT], [popt >= 1.16])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.35])

# libunistring ships no pkg-config file.
AC_CHECK_LIB([unistring], [u8_mbtoucr], [AC_SUBST([UNISTRING_LIBS], [-lunistring])],
    [AC_MSG_ERROR([libunistring and its headers are needed])])

# Only the tests use these, so their absence is for `make check` to report.
PKG_CHECK_MODULES([CHECK], [check >= 0.15], [], [MISSING_TEST_LIBS="$MISSING_TEST_LIBS check"])
PKG_CHECK_MODULES([CURL], [libcurl], [], [MISSING_TEST_LIBS="$MISSING_TEST_LIBS libcurl"])
AC_SUBST([MISSING_TEST_LIBS])
AM_CONDITIONAL([HAVE_TEST_LIBS], [test -z "$MISSING_TEST_LIBS"])

AC_ARG_ENABLE([werror],
    [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile core/coppice.pc])
AC_OUTPUT
