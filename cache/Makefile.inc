noinst_LIBRARIES += cache/libcache.a
cache_libcache_a_SOURCES = \
    cache/clock.c cache/clock.h \
    cache/database.c cache/database.h \
    cache/digest.c cache/digest.h \
    cache/disk.c cache/disk.h \
    cache/fault.c cache/fault.h \
    cache/file.c cache/file.h \
    cache/memory.c cache/memory.h \
    cache/outage.c cache/outage.h \
    cache/reader.c cache/reader.h \
    cache/record.c cache/record.h \
    cache/schema.c cache/schema.h \
    cache/value.c cache/value.h \
    cache/writer.c cache/writer.h

CACHE_LIBS = cache/libcache.a $(NETTLE_LIBS) $(SQLITE_LIBS) -lpthread
