noinst_LIBRARIES += api/libapi.a
api_libapi_a_SOURCES = \
    api/atlas.c api/atlas.h \
    api/canvas.c api/canvas.h \
    api/catalog.c api/catalog.h \
    api/context.c api/context.h \
    api/draw.c api/draw.h \
    api/encoder.c api/encoder.h \
    api/entry.c api/entry.h \
    api/facts.c api/facts.h \
    api/footprint.c api/footprint.h \
    api/frames.c api/frames.h \
    api/help.c api/help.h \
    api/image.c api/image.h \
    api/json.c api/json.h \
    api/key.c api/key.h \
    api/kinds.c api/kinds.h \
    api/layout.c api/layout.h \
    api/lists.c api/lists.h \
    api/openapi.c api/openapi.h \
    api/openapi_parameters.c api/openapi_parameters.h \
    api/openapi_responses.c api/openapi_responses.h \
    api/options.c api/options.h \
    api/palettes.c api/palettes.h \
    api/parameters.c api/parameters.h \
    api/problem.c api/problem.h \
    api/refusals.c api/refusals.h \
    api/render.c api/render.h \
    api/request.c api/request.h \
    api/rig.c api/rig.h \
    api/rig_atlas.c api/rig_atlas.h \
    api/routes.c api/routes.h \
    api/scene.c api/scene.h \
    api/scene_draw.c api/scene_draw.h \
    api/sheet.c api/sheet.h \
    api/signature.c api/signature.h \
    api/source_hash.h \
    api/sowing.c \
    api/spelling.c api/spelling.h \
    api/swatches.c api/swatches.h \
    api/target.c api/target.h \
    api/text.c api/text.h \
    api/tileset.c api/tileset.h \
    api/trim.c api/trim.h \
    api/tuning.c api/tuning.h \
    api/unify.c api/unify.h
nodist_api_libapi_a_SOURCES = api/source_hash.c

API_LIBS = api/libapi.a $(CORE_LIBS) \
    $(DEFLATE_LIBS) $(JANSSON_LIBS) $(NETTLE_LIBS) $(PNG_LIBS) $(UNISTRING_LIBS) -lm

# Hashed on every build, from all that a release would ship, so no edit can leave the rev stale.
api/source_hash.c: always
	@$(SHELL) $(srcdir)/api/hash-sources.sh $@ $(srcdir) $(DIST_SOURCES) $(EXTRA_DIST)

.PHONY: always
always:

CLEANFILES += api/source_hash.c
EXTRA_DIST += api/hash-sources.sh
