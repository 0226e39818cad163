noinst_LIBRARIES += server/libserver.a
server_libserver_a_SOURCES = \
    server/address.c server/address.h \
    server/command.c server/command.h \
    server/etag.c server/etag.h \
    server/exchange.c server/exchange.h \
    server/flag.c server/flag.h \
    server/listener.c server/listener.h \
    server/log.c server/log.h \
    server/output.c server/output.h \
    server/palette_dir.c server/palette_dir.h \
    server/palette_file.c server/palette_file.h \
    server/picture_file.c server/picture_file.h \
    server/pool.c server/pool.h \
    server/render.c server/render.h \
    server/reply.c server/reply.h \
    server/response.c server/response.h \
    server/rig.c server/rig.h \
    server/serve.c server/serve.h \
    server/store.c server/store.h \
    server/target.c server/target.h

SERVER_LIBS = server/libserver.a $(API_LIBS) $(CACHE_LIBS) $(MHD_LIBS) $(POPT_LIBS)

bin_PROGRAMS += coppice
coppice_SOURCES = server/main.c
coppice_LDADD = $(SERVER_LIBS)
