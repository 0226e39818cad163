check_PROGRAMS += tests/api/check-api
TESTS += tests/api/check-api tests/api/hash-sources.sh
EXTRA_DIST += tests/api/hash-sources.sh

tests_api_check_api_SOURCES = \
    tests/api/fixture.c tests/api/fixture.h \
    tests/api/main.c tests/api/suites.h \
    tests/api/test_atlas.c \
    tests/api/test_catalog.c \
    tests/api/test_draw.c \
    tests/api/test_encoder.c \
    tests/api/test_framing.c \
    tests/api/test_help.c \
    tests/api/test_key.c \
    tests/api/test_openapi.c \
    tests/api/test_render.c \
    tests/api/test_request.c \
    tests/api/test_rig.c \
    tests/api/test_scene.c \
    tests/api/test_spelling.c \
    tests/api/test_style.c \
    tests/api/test_text.c \
    tests/api/test_tuning.c \
    tests/api/test_view.c
tests_api_check_api_LDADD = $(TEST_LIBS) $(API_LIBS)
