core_libcoppice_a_SOURCES += \
    core/grow/architecture.c core/grow/architecture.h \
    core/grow/bough.c core/grow/bough.h \
    core/grow/branchlets.c core/grow/branchlets.h \
    core/grow/clipping.c \
    core/grow/clumps.c core/grow/clumps.h \
    core/grow/colonization.c core/grow/colonization.h \
    core/grow/composer.c core/grow/composer.h \
    core/grow/course.c core/grow/course.h \
    core/grow/crown_first.c \
    core/grow/envelope.c core/grow/envelope.h \
    core/grow/gather.c core/grow/gather.h \
    core/grow/girth.c core/grow/girth.h \
    core/grow/grow.c core/grow/grow.h \
    core/grow/joints.c \
    core/grow/l_system.c core/grow/l_system.h \
    core/grow/lamina.c core/grow/lamina.h \
    core/grow/methods.h \
    core/grow/miniature.c core/grow/miniature.h \
    core/grow/pachycaul.c \
    core/grow/panicle.c core/grow/panicle.h \
    core/grow/particle_flow.c core/grow/particle_flow.h \
    core/grow/placement.c core/grow/placement.h \
    core/grow/plant.c core/grow/plant.h \
    core/grow/ranking.c core/grow/ranking.h \
    core/grow/rewrite.c core/grow/rewrite.h \
    core/grow/roots.c core/grow/roots.h \
    core/grow/bearings.c core/grow/bearings.h \
    core/grow/aim.c core/grow/aim.h \
    core/grow/knobs.c core/grow/knobs.h \
    core/grow/thatch.c core/grow/thatch.h \
    core/grow/rosette.c core/grow/rosette.h \
    core/grow/rubble.c core/grow/rubble.h \
    core/grow/shape.c core/grow/shape.h \
    core/grow/shed.c core/grow/shed.h \
    core/grow/skeleton.c core/grow/skeleton.h \
    core/grow/sketch.c core/grow/sketch.h \
    core/grow/soft_l_system.c \
    core/grow/stem.c core/grow/stem.h \
    core/grow/strap.c core/grow/strap.h \
    core/grow/tier.c core/grow/tier.h \
    core/grow/tops.c core/grow/tops.h \
    core/grow/transport.c core/grow/transport.h \
    core/grow/turtle.c core/grow/turtle.h \
    core/grow/tussock.c \
    core/grow/twigs.c core/grow/twigs.h \
    core/grow/weber_penn.c core/grow/weber_penn.h \
    core/grow/whorls.c \
    core/species/formula.c core/species/formula.h \
    core/species/grammar.c core/species/grammar.h \
    core/species/growth.h \
    core/species/growth_fields.c \
    core/species/scanner.c core/species/scanner.h
