noinst_LIBRARIES += server/libserver.a
server_libserver_a_SOURCES = \
    server/base/address.c server/base/address.h \
    server/base/courtesy.c server/base/courtesy.h \
    server/base/cpus.c server/base/cpus.h \
    server/base/flag.c server/base/flag.h \
    server/base/log.c server/base/log.h \
    server/base/probe.c server/base/probe.h \
    server/base/stop_signals.c server/base/stop_signals.h \
    server/commands/batch.c server/commands/batch.h \
    server/commands/cache_flags.c server/commands/cache_flags.h \
    server/commands/command.c server/commands/command.h \
    server/commands/export.c server/commands/export.h \
    server/commands/health.c server/commands/health.h \
    server/commands/render.c server/commands/render.h \
    server/commands/rig.c server/commands/rig.h \
    server/commands/serve.c server/commands/serve.h \
    server/commands/sign.c server/commands/sign.h \
    server/commands/species.c server/commands/species.h \
    server/commands/warm.c server/commands/warm.h \
    server/commands/warm_daemon.c server/commands/warm_daemon.h \
    server/commands/warm_file.c server/commands/warm_file.h \
    server/files/expansion.c server/files/expansion.h \
    server/files/lines.c server/files/lines.h \
    server/files/output.c server/files/output.h \
    server/files/palette_dir.c server/files/palette_dir.h \
    server/files/palette_file.c server/files/palette_file.h \
    server/files/picture_file.c server/files/picture_file.h \
    server/files/request_list.c server/files/request_list.h \
    server/files/secrets.c server/files/secrets.h \
    server/files/species_files.c server/files/species_files.h \
    server/files/target.c server/files/target.h \
    server/http/admin.c server/http/admin.h \
    server/http/dispatch.c server/http/dispatch.h \
    server/http/exchange.c server/http/exchange.h \
    server/http/listener.c server/http/listener.h \
    server/http/pages.c server/http/pages.h \
    server/http/reaper.c server/http/reaper.h \
    server/http/service.c server/http/service.h \
    server/http/shortcuts.c server/http/shortcuts.h \
    server/http/site.h \
    server/monitor/access_log.c server/monitor/access_log.h \
    server/monitor/figures.c server/monitor/figures.h \
    server/monitor/popular.c server/monitor/popular.h \
    server/monitor/prometheus.c server/monitor/prometheus.h \
    server/monitor/stats.c server/monitor/stats.h \
    server/monitor/traffic.c server/monitor/traffic.h \
    server/store/etag.c server/store/etag.h \
    server/store/pool.c server/store/pool.h \
    server/store/reply.c server/store/reply.h \
    server/store/response.c server/store/response.h \
    server/store/store.c server/store/store.h
nodist_server_libserver_a_SOURCES = server/page_table.c

include server/web/Makefile.inc

server/page_table.c: server/http/embed-pages.sh $(WEB_FILES) Makefile
	$(AM_V_GEN)$(MKDIR_P) server && \
	    (cd $(srcdir) && $(SHELL) server/http/embed-pages.sh $(WEB_FILES)) >$@.new && mv $@.new $@

CLEANFILES += server/page_table.c
EXTRA_DIST += server/http/embed-pages.sh $(WEB_FILES)

SERVER_LIBS = server/libserver.a $(API_LIBS) $(CACHE_LIBS) $(MHD_LIBS) $(POPT_LIBS)

dist_man_MANS = docs/coppice.1

bin_PROGRAMS += coppice
coppice_SOURCES = server/main.c
coppice_LDADD = $(SERVER_LIBS)
