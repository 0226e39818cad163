#!/bin/sh
# Usage: parameters.sh COPPICE DOCS
# Draws each parameter at several values, and prints the tables that end api.md.
# shellcheck disable=SC2016 # Backquotes here are Markdown.
set -eu

coppice=$1
docs=$2
folder=images/parameters

# Usage: show NAME REQUEST VALUE...
show() {
    name=$1 request=/v1/$2
    shift 2
    heads='|' rules='|' cells='|'
    for value; do
        # Browsers play an animated PNG under this name too.
        file=$folder/$name-$(printf %s "$value" | tr -c 'a-z0-9.' -).png
        "$coppice" render "$request" "$name=$value" -o "$docs/$file"
        heads="$heads \`$value\` |"
        rules="$rules:-:|"
        cells="$cells ![$name=$value]($file) |"
    done
    printf '\n### `%s`\n\n`%s`\n\n%s\n%s\n%s\n' "$name" "$request" "$heads" "$rules" "$cells"
}

mkdir -p "$docs/$folder"

small=size=48/scale=2
scene=scene/width=160/height=100

show seed "sprite/$small/oak.png" 1 2 3 chunk:12:-4
show size sprite/seed=8/scale=2/oak.png 8 16 32 48 80
show season "sprite/seed=2/$small/cherry.png" spring summer autumn winter
show turn "sprite/seed=2/$small/maple.png" 0 0.25 0.5 0.75 1
show snow sprite/season=winter/scale=2/spruce.png 0 0.3 0.6 1
show age sprite/seed=3/scale=2/oak.png sapling young mature old
show decay "sprite/seed=3/$small/trim=1/oak.png" 0 1 2 3 4 5
show damage "sprite/seed=3/$small/trim=1/oak.png" none storm lightning windthrow stump felled
show overgrowth sprite/seed=3/season=winter/snow=0/scale=2/oak.png none ivy vines moss
show bloom "sprite/seed=7/$small/tulip.png" red orange yellow white pink purple
show wind "strip/$small/willow.apng" still breeze strong gust
show wind_from "strip/wind=strong/$small/coconut-palm.apng" left right
show leaves "strip/season=autumn/wind=strong/$small/maple.apng" 0 1
show phase "sprite/wind=gust/$small/reed.png" 0 0.2 0.4 0.6 0.8
show frames strip/wind=strong/size=32/scale=2/poppy.png 1 2 4
show columns strip/frames=4/size=32/scale=2/poppy.png 2 3 4
show padding strip/frames=3/trim=1/size=32/scale=2/poppy.png 0 4 16
show palette "sprite/seed=2/$small/trim=1/maple.png" moss-4 sepia-4 dusk-8 grove-16 orchard-32
show inks "sprite/$small/oak.png" 2 4 6 12
show haze "sprite/$small/fir.png" 0 0.25 0.5 0.75
show sky "sprite/haze=0.5/$small/fir.png" b4cde1 f0b890 302850
show view sprite/size=32/scale=2/hedge.png three-quarter side isometric
show light sprite/scale=2/beech.png left top right
show outline sprite/size=32/scale=4/oak.png selective dark none
show shadow "sprite/$small/oak.png" none under cast
show layer "sprite/shadow=under/$small/oak.png" all wood foliage shadow
show map sprite/scale=2/oak.png color normal index
show canvas sprite/size=24/scale=2/oak.png 48x40 64x64 96x96
show trim sprite/damage=stump/scale=2/oak.png 0 1
show scale sprite/size=32/oak.png 1 2 4
show tune.crown.width "sprite/$small/oak.png" 0.5 0.9 1.3 1.8
show species "$scene/temperate-wood.png" birch spruce oak:3,willow
show width scene/height=100/meadow.png 80 160 320
show height scene/width=160/meadow.png 48 96 160
show density "$scene/desert.png" 0 0.25 0.5 1
show band "$scene/pond.png" far mid near all
