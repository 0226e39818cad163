noinst_LIBRARIES += server/libserver.a
server_libserver_a_SOURCES = \
    server/access_log.c server/access_log.h \
    server/address.c server/address.h \
    server/admin.c server/admin.h \
    server/batch.c server/batch.h \
    server/cache_flags.c server/cache_flags.h \
    server/command.c server/command.h \
    server/cpus.c server/cpus.h \
    server/dispatch.c server/dispatch.h \
    server/etag.c server/etag.h \
    server/exchange.c server/exchange.h \
    server/expansion.c server/expansion.h \
    server/export.c server/export.h \
    server/figures.c server/figures.h \
    server/flag.c server/flag.h \
    server/health.c server/health.h \
    server/lines.c server/lines.h \
    server/listener.c server/listener.h \
    server/log.c server/log.h \
    server/output.c server/output.h \
    server/pages.c server/pages.h \
    server/palette_dir.c server/palette_dir.h \
    server/palette_file.c server/palette_file.h \
    server/picture_file.c server/picture_file.h \
    server/pool.c server/pool.h \
    server/popular.c server/popular.h \
    server/probe.c server/probe.h \
    server/prometheus.c server/prometheus.h \
    server/reaper.c server/reaper.h \
    server/render.c server/render.h \
    server/reply.c server/reply.h \
    server/request_list.c server/request_list.h \
    server/response.c server/response.h \
    server/rig.c server/rig.h \
    server/secrets.c server/secrets.h \
    server/serve.c server/serve.h \
    server/service.c server/service.h \
    server/shortcuts.c server/shortcuts.h \
    server/sign.c server/sign.h \
    server/site.h \
    server/species.c server/species.h \
    server/species_files.c server/species_files.h \
    server/stats.c server/stats.h \
    server/stop_signals.c server/stop_signals.h \
    server/store.c server/store.h \
    server/target.c server/target.h \
    server/traffic.c server/traffic.h \
    server/warm.c server/warm.h \
    server/warm_daemon.c server/warm_daemon.h \
    server/warm_file.c server/warm_file.h
nodist_server_libserver_a_SOURCES = server/page_table.c

include server/web/Makefile.inc

server/page_table.c: server/embed-pages.sh $(WEB_FILES) Makefile
	$(AM_V_GEN)$(MKDIR_P) server && \
	    (cd $(srcdir) && $(SHELL) server/embed-pages.sh $(WEB_FILES)) >$@.new && mv $@.new $@

CLEANFILES += server/page_table.c
EXTRA_DIST += server/embed-pages.sh $(WEB_FILES)

SERVER_LIBS = server/libserver.a $(API_LIBS) $(CACHE_LIBS) $(MHD_LIBS) $(POPT_LIBS)

dist_man_MANS = docs/coppice.1

bin_PROGRAMS += coppice
coppice_SOURCES = server/main.c
coppice_LDADD = $(SERVER_LIBS)
