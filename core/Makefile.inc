noinst_LIBRARIES += core/libcoppice.a
CORE_LIBS = core/libcoppice.a $(JANSSON_LIBS) -lm

core_libcoppice_a_SOURCES = \
    core/coppice.h \
    core/sprite.c \
    core/base/arena.c core/base/arena.h \
    core/base/blue_noise.c core/base/blue_noise.h \
    core/base/curve.h \
    core/base/json_build.c core/base/json_build.h \
    core/base/error.c core/base/error.h \
    core/base/lanes.h \
    core/base/maths.c core/base/maths.h \
    core/base/quads.h \
    core/base/random.h \
    core/base/vector.h \
    core/cutout/clumps.c core/cutout/clumps.h \
    core/cutout/crown.c core/cutout/crown.h \
    core/cutout/cutout.c core/cutout/cutout.h \
    core/cutout/draw.c \
    core/cutout/tiers.c core/cutout/tiers.h \
    core/cutout/tracing.c core/cutout/tracing.h \
    core/life/axes.c core/life/axes.h \
    core/life/damage.c core/life/damage.h \
    core/life/decay.c core/life/decay.h \
    core/life/dieback.c core/life/dieback.h \
    core/life/felling.c core/life/felling.h \
    core/life/look.c core/life/look.h \
    core/life/ornaments.c core/life/ornaments.h \
    core/life/overgrowth.c core/life/overgrowth.h \
    core/life/season.c core/life/season.h \
    core/life/storm.c core/life/storm.h \
    core/life/subject.c core/life/subject.h \
    core/life/wilt.c core/life/wilt.h \
    core/motion/falling.c core/motion/falling.h \
    core/motion/frame.c core/motion/frame.h \
    core/motion/reach.c core/motion/reach.h \
    core/motion/wind.c core/motion/wind.h \
    core/rig/cut.c core/rig/cut.h \
    core/rig/pack.c \
    core/style/gamut.c core/style/gamut.h \
    core/style/normals.c core/style/normals.h \
    core/style/oklab.c core/style/oklab.h \
    core/style/outline.c core/style/outline.h \
    core/style/parts.c core/style/parts.h \
    core/style/recolor.c core/style/recolor.h \
    core/style/relief.c core/style/relief.h \
    core/style/shadow.c core/style/shadow.h \
    core/style/slope.c core/style/slope.h \
    core/style/solids.c core/style/solids.h \
    core/style/thrift.c core/style/thrift.h \
    core/paint/barb.c core/paint/barb.h \
    core/paint/bark.c core/paint/bark.h \
    core/paint/blade.c \
    core/paint/bough.c \
    core/paint/box.h \
    core/paint/brush.c core/paint/brush.h \
    core/paint/carver.c core/paint/carver.h \
    core/paint/cascade.c core/paint/cascade.h \
    core/paint/cell.h \
    core/paint/climbers.c core/paint/climbers.h \
    core/paint/clump.c \
    core/paint/confine.c core/paint/confine.h \
    core/paint/cushion.c \
    core/paint/disc.c \
    core/paint/drift.c core/paint/drift.h \
    core/paint/easel.c core/paint/easel.h \
    core/paint/fan.c \
    core/paint/figure.c core/paint/figure.h \
    core/paint/finish.c core/paint/finish.h \
    core/paint/foliage.c core/paint/foliage.h \
    core/paint/footprint.c core/paint/footprint.h \
    core/paint/frond.c \
    core/paint/ground.c core/paint/ground.h \
    core/paint/head.c \
    core/paint/inks.c core/paint/inks.h \
    core/paint/lamina.c core/paint/lamina.h \
    core/paint/layer.c core/paint/layer.h \
    core/paint/lobe.c core/paint/lobe.h \
    core/paint/moss.c core/paint/moss.h \
    core/paint/organs.h \
    core/paint/ornament.c \
    core/paint/orphans.c core/paint/orphans.h \
    core/paint/pad.c core/paint/pad.h \
    core/paint/areoles.c \
    core/paint/skin.c \
    core/paint/paint.c core/paint/paint.h \
    core/paint/plume.c core/paint/plume.h \
    core/paint/prism.c \
    core/paint/shade.c core/paint/shade.h \
    core/paint/sheared.c \
    core/paint/skirt.c \
    core/paint/snow.c core/paint/snow.h \
    core/paint/soil.c \
    core/paint/spikes.c core/paint/spikes.h \
    core/paint/spray.c core/paint/spray.h \
    core/paint/squeeze.c core/paint/squeeze.h \
    core/paint/strap.c \
    core/paint/stroke.c core/paint/stroke.h \
    core/paint/tooth.c core/paint/tooth.h \
    core/paint/wall.c \
    core/paint/wood.c core/paint/wood.h \
    core/paint/wounds.c core/paint/wounds.h \
    core/species/ages.c core/species/ages.h \
    core/species/catalog.c core/species/catalog.h \
    core/species/catalog_create.c \
    core/species/catalog_load.c \
    core/species/document.c core/species/document.h \
    core/species/field.c \
    core/species/field_rows.h \
    core/species/fields.c core/species/fields.h \
    core/species/load.c core/species/load.h \
    core/species/pattern.c core/species/pattern.h \
    core/species/record.c core/species/record.h \
    core/species/preset.c core/species/preset.h \
    core/species/schema.c \
    core/species/sections.c core/species/sections.h \
    core/species/source.c core/species/source.h \
    core/species/species.h \
    core/species/sway.c core/species/sway.h \
    core/species/tuning.c core/species/tuning.h \
    core/species/uses.c core/species/uses.h

# Flowers, mushrooms and meadows.
core_libcoppice_a_SOURCES += \
    core/grow/cap.h \
    core/grow/flower.c \
    core/grow/herb.c core/grow/herb.h \
    core/grow/meadow.c \
    core/grow/mound.c \
    core/grow/mushroom.c \
    core/grow/turf.c core/grow/turf.h \
    core/life/posture.c core/life/posture.h \
    core/life/soft.c core/life/soft.h \
    core/paint/cap.c \
    core/paint/corolla.c core/paint/corolla.h \
    core/paint/flower.c \
    core/paint/herbage.c \
    core/paint/mass.c core/paint/mass.h \
    core/paint/mushroom.c core/paint/mushroom.h \
    core/paint/petals.c core/paint/petals.h \
    core/paint/ribbon.c core/paint/ribbon.h \
    core/paint/gills.c \
    core/paint/mottle.h \
    core/paint/pellicle.c \
    core/paint/stencil.c core/paint/stencil.h \
    core/paint/stipe.c \
    core/species/mix.c core/species/mix.h \
    core/species/ramp.h \
    core/species/soft.h \
    core/species/soft_fields.c

include core/grow/Makefile.inc
include core/scene/Makefile.inc

PATTERN_FILES = \
    core/species/patterns/acorn.json \
    core/species/patterns/ball-flower.json \
    core/species/patterns/banded.json \
    core/species/patterns/beads.json \
    core/species/patterns/bell-flower.json \
    core/species/patterns/berries.json \
    core/species/patterns/berry-cluster.json \
    core/species/patterns/berry-spray.json \
    core/species/patterns/bladder.json \
    core/species/patterns/blistered.json \
    core/species/patterns/blocky.json \
    core/species/patterns/blossom.json \
    core/species/patterns/bowl-flower.json \
    core/species/patterns/bracted-cone.json \
    core/species/patterns/bracts.json \
    core/species/patterns/briar-flower.json \
    core/species/patterns/briar.json \
    core/species/patterns/cactus-flower.json \
    core/species/patterns/candle.json \
    core/species/patterns/catkin.json \
    core/species/patterns/chevroned.json \
    core/species/patterns/climbing.json \
    core/species/patterns/coil.json \
    core/species/patterns/coin.json \
    core/species/patterns/comb.json \
    core/species/patterns/cone-flower.json \
    core/species/patterns/corymb.json \
    core/species/patterns/creased.json \
    core/species/patterns/crowned-capsule.json \
    core/species/patterns/crozier.json \
    core/species/patterns/cup-flower.json \
    core/species/patterns/dangling-ball.json \
    core/species/patterns/dark-eyed-flower.json \
    core/species/patterns/dashed.json \
    core/species/patterns/diamond.json \
    core/species/patterns/down.json \
    core/species/patterns/ear.json \
    core/species/patterns/egg-head.json \
    core/species/patterns/feathered.json \
    core/species/patterns/feathery.json \
    core/species/patterns/fibrous.json \
    core/species/patterns/fingered.json \
    core/species/patterns/fingers.json \
    core/species/patterns/five-fingered.json \
    core/species/patterns/five-lobed.json \
    core/species/patterns/five-petalled-flower.json \
    core/species/patterns/flag-flower.json \
    core/species/patterns/florets.json \
    core/species/patterns/frilled-flower.json \
    core/species/patterns/funnel-flower.json \
    core/species/patterns/furrowed.json \
    core/species/patterns/globe.json \
    core/species/patterns/glossy.json \
    core/species/patterns/goblet-flower.json \
    core/species/patterns/goblet.json \
    core/species/patterns/gold-flower.json \
    core/species/patterns/gourd.json \
    core/species/patterns/grain.json \
    core/species/patterns/heart.json \
    core/species/patterns/horned-pod.json \
    core/species/patterns/keys.json \
    core/species/patterns/lacy.json \
    core/species/patterns/lance-spray.json \
    core/species/patterns/lance.json \
    core/species/patterns/layered.json \
    core/species/patterns/leathery.json \
    core/species/patterns/lipped-flower.json \
    core/species/patterns/lobed.json \
    core/species/patterns/long-cone.json \
    core/species/patterns/long-pod.json \
    core/species/patterns/matted.json \
    core/species/patterns/matted-sprig.json \
    core/species/patterns/mop.json \
    core/species/patterns/needle-burst.json \
    core/species/patterns/needled.json \
    core/species/patterns/netted.json \
    core/species/patterns/oval.json \
    core/species/patterns/palmate.json \
    core/species/patterns/panicle.json \
    core/species/patterns/papery-cup.json \
    core/species/patterns/pear-float.json \
    core/species/patterns/pencil.json \
    core/species/patterns/pendant-flower.json \
    core/species/patterns/pine-tuft.json \
    core/species/patterns/pinnate.json \
    core/species/patterns/plaited.json \
    core/species/patterns/plated.json \
    core/species/patterns/plume.json \
    core/species/patterns/puff.json \
    core/species/patterns/quiver.json \
    core/species/patterns/ragged-flower.json \
    core/species/patterns/rayed-flower.json \
    core/species/patterns/ringed.json \
    core/species/patterns/rosette.json \
    core/species/patterns/round-cone.json \
    core/species/patterns/round-flower.json \
    core/species/patterns/round-fruit.json \
    core/species/patterns/saucer.json \
    core/species/patterns/scaly.json \
    core/species/patterns/scarred.json \
    core/species/patterns/seed-dome.json \
    core/species/patterns/sequin.json \
    core/species/patterns/shaggy.json \
    core/species/patterns/shelved.json \
    core/species/patterns/slatted.json \
    core/species/patterns/smooth.json \
    core/species/patterns/spangled.json \
    core/species/patterns/spikelet.json \
    core/species/patterns/spiky.json \
    core/species/patterns/spiny.json \
    core/species/patterns/split-pod.json \
    core/species/patterns/spray.json \
    core/species/patterns/sprig.json \
    core/species/patterns/star-flower.json \
    core/species/patterns/star.json \
    core/species/patterns/streaming-plume.json \
    core/species/patterns/swept-tuft.json \
    core/species/patterns/swirl-flower.json \
    core/species/patterns/thatched.json \
    core/species/patterns/thorny.json \
    core/species/patterns/tiny-cone.json \
    core/species/patterns/tiny-leaf.json \
    core/species/patterns/trefoil.json \
    core/species/patterns/tress.json \
    core/species/patterns/umbel.json \
    core/species/patterns/upright-cone.json \
    core/species/patterns/wisp.json \
    core/species/patterns/withered.json

SPECIES_FILES = \
    core/species/aquatic/kelp.json \
    core/species/aquatic/seaweed.json \
    core/species/aquatic/water-lily.json \
    core/species/broadleaf/acacia.json \
    core/species/broadleaf/ash.json \
    core/species/broadleaf/aspen.json \
    core/species/broadleaf/banyan.json \
    core/species/broadleaf/baobab.json \
    core/species/broadleaf/beech.json \
    core/species/broadleaf/birch.json \
    core/species/broadleaf/black-oak.json \
    core/species/broadleaf/black-tupelo.json \
    core/species/broadleaf/cherry.json \
    core/species/broadleaf/cottonwood.json \
    core/species/broadleaf/dogwood.json \
    core/species/broadleaf/elm.json \
    core/species/broadleaf/flamboyant.json \
    core/species/broadleaf/hickory.json \
    core/species/broadleaf/jacaranda.json \
    core/species/broadleaf/kapok.json \
    core/species/broadleaf/magnolia.json \
    core/species/broadleaf/maple.json \
    core/species/broadleaf/oak.json \
    core/species/broadleaf/persimmon.json \
    core/species/broadleaf/red-mangrove.json \
    core/species/broadleaf/sweetgum.json \
    core/species/broadleaf/willow.json \
    core/species/conifer/araucaria.json \
    core/species/conifer/cedar-of-lebanon.json \
    core/species/conifer/douglas-fir.json \
    core/species/conifer/fir.json \
    core/species/conifer/italian-cypress.json \
    core/species/conifer/larch.json \
    core/species/conifer/leyland-cypress.json \
    core/species/conifer/monterey-cypress.json \
    core/species/conifer/redwood.json \
    core/species/conifer/scots-pine.json \
    core/species/conifer/sitka-spruce.json \
    core/species/conifer/spruce.json \
    core/species/conifer/subalpine-fir.json \
    core/species/conifer/western-hemlock.json \
    core/species/conifer/western-redcedar.json \
    core/species/conifer/white-pine.json \
    core/species/desert/agave.json \
    core/species/desert/aloe.json \
    core/species/desert/barrel-cactus.json \
    core/species/desert/cholla.json \
    core/species/desert/dragon-blood-tree.json \
    core/species/desert/joshua-tree.json \
    core/species/desert/prickly-pear.json \
    core/species/desert/saguaro.json \
    core/species/flower/black-eyed-susan.json \
    core/species/flower/bluebell.json \
    core/species/flower/carnation.json \
    core/species/flower/chrysanthemum.json \
    core/species/flower/coneflower.json \
    core/species/flower/corn-chamomile.json \
    core/species/flower/corn-marigold.json \
    core/species/flower/corncockle.json \
    core/species/flower/cornflower.json \
    core/species/flower/cosmos.json \
    core/species/flower/daisy.json \
    core/species/flower/foxglove.json \
    core/species/flower/iris.json \
    core/species/flower/lavender.json \
    core/species/flower/lily.json \
    core/species/flower/lupine.json \
    core/species/flower/marigold.json \
    core/species/flower/morning-glory.json \
    core/species/flower/poppy.json \
    core/species/flower/rose.json \
    core/species/flower/sunflower.json \
    core/species/flower/sweet-black-eyed-susan.json \
    core/species/flower/tulip.json \
    core/species/flower/wild-rose.json \
    core/species/fungus/chanterelle.json \
    core/species/fungus/field-mushroom.json \
    core/species/fungus/fly-agaric.json \
    core/species/fungus/glistening-inkcap.json \
    core/species/fungus/orange-mosscap.json \
    core/species/fungus/parasol-mushroom.json \
    core/species/fungus/porcini.json \
    core/species/fungus/saffron-milkcap.json \
    core/species/fungus/witchs-hat.json \
    core/species/grass/bamboo.json \
    core/species/grass/big-bluestem.json \
    core/species/grass/blue-grama.json \
    core/species/grass/cattail.json \
    core/species/grass/grass.json \
    core/species/grass/idaho-fescue.json \
    core/species/grass/indiangrass.json \
    core/species/grass/little-bluestem.json \
    core/species/grass/narrowleaf-cattail.json \
    core/species/grass/purple-needlegrass.json \
    core/species/grass/reed.json \
    core/species/grass/switchgrass.json \
    core/species/grass/wheat.json \
    core/species/groundcover/clover.json \
    core/species/groundcover/feather-moss.json \
    core/species/groundcover/fern.json \
    core/species/groundcover/hanging-vine.json \
    core/species/groundcover/ivy.json \
    core/species/groundcover/moss.json \
    core/species/groundcover/red-clover.json \
    core/species/mineral/coral.json \
    core/species/mineral/crystal.json \
    core/species/mineral/stalagmite.json \
    core/species/mix/cornfield-mix.json \
    core/species/mix/prairie-mix.json \
    core/species/palm/areca-palm.json \
    core/species/palm/banana.json \
    core/species/palm/coconut-palm.json \
    core/species/palm/date-palm.json \
    core/species/palm/doum-palm.json \
    core/species/palm/fan-palm.json \
    core/species/palm/papaya.json \
    core/species/palm/tree-fern.json \
    core/species/shrub/blueberry.json \
    core/species/shrub/boxwood.json \
    core/species/shrub/bush.json \
    core/species/shrub/elder.json \
    core/species/shrub/heather.json \
    core/species/shrub/hedge.json \
    core/species/shrub/holly.json \
    core/species/shrub/hydrangea.json \
    core/species/shrub/privet.json \
    core/species/shrub/topiary.json

EMBEDDED = \
    core/species/built_in_patterns.c \
    core/species/built_in_presets.c \
    core/species/built_in_species.c
nodist_core_libcoppice_a_SOURCES = $(EMBEDDED)
CLEANFILES += $(EMBEDDED)
EXTRA_DIST += core/species/embed.sh $(PATTERN_FILES) $(PRESET_FILES) $(SPECIES_FILES)

EMBED = $(MKDIR_P) core/species && (cd $(srcdir) && $(SHELL) core/species/embed.sh

core/species/built_in_patterns.c: core/species/embed.sh $(PATTERN_FILES) Makefile
	$(AM_V_GEN)$(EMBED) BUILT_IN_PATTERNS $(PATTERN_FILES)) >$@.new && mv $@.new $@

core/species/built_in_presets.c: core/species/embed.sh $(PRESET_FILES) Makefile
	$(AM_V_GEN)$(EMBED) BUILT_IN_PRESETS $(PRESET_FILES)) >$@.new && mv $@.new $@

core/species/built_in_species.c: core/species/embed.sh $(SPECIES_FILES) Makefile
	$(AM_V_GEN)$(EMBED) BUILT_IN_SPECIES $(SPECIES_FILES)) >$@.new && mv $@.new $@
