# What is installed: the core joined into one object, in which only the names of coppice.h stay
# global. The programs here link the plain archive, since their tests reach inside it.
lib_LIBRARIES = libcoppice.a
libcoppice_a_SOURCES =
libcoppice_a_LIBADD = core/joined.o
CLEANFILES += core/joined.o

core/joined.o: core/libcoppice.a
	$(AM_V_GEN)$(CC) -r -nostdlib -o $@.new -Wl,--whole-archive core/libcoppice.a && \
	    $(OBJCOPY) --wildcard --keep-global-symbol='coppice_*' $@.new && mv $@.new $@

include_HEADERS = core/coppice.h

pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = core/coppice.pc
