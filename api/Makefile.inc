noinst_LIBRARIES += api/libapi.a
api_libapi_a_SOURCES = \
    api/context.h \
    api/help.h \
    api/key.h \
    api/options.h \
    api/problem.h \
    api/render.h \
    api/request.h \
    api/text.c api/text.h

API_LIBS = api/libapi.a $(CORE_LIBS) \
    $(DEFLATE_LIBS) $(JANSSON_LIBS) $(NETTLE_LIBS) $(PNG_LIBS) $(UNISTRING_LIBS)
