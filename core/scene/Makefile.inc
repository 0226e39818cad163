core_libcoppice_a_SOURCES += \
    core/scene/floor.c \
    core/scene/plan.c

PRESET_FILES = \
    core/scene/presets/cornfield.json \
    core/scene/presets/desert.json \
    core/scene/presets/hedgerow.json \
    core/scene/presets/meadow.json \
    core/scene/presets/pacific-northwest.json \
    core/scene/presets/pond.json \
    core/scene/presets/prairie.json \
    core/scene/presets/temperate-wood.json
