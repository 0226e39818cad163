core_libcoppice_a_SOURCES += \
    core/grow/bough.c core/grow/bough.h \
    core/grow/clumps.c core/grow/clumps.h \
    core/grow/crown_first.c \
    core/grow/envelope.c core/grow/envelope.h \
    core/grow/girth.c core/grow/girth.h \
    core/grow/grow.c core/grow/grow.h \
    core/grow/methods.h \
    core/grow/plant.c core/grow/plant.h \
    core/grow/roots.c core/grow/roots.h \
    core/grow/stem.c core/grow/stem.h \
    core/grow/tops.c core/grow/tops.h \
    core/grow/twigs.c core/grow/twigs.h \
    core/grow/whorls.c \
    core/species/growth.h \
    core/species/growth_fields.c
