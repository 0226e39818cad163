#!/bin/sh
# Usage: draw.sh GALLERY COPPICE
# Redraws docs/images/, and rewrites gallery.md, fields.md and the end of api.md.
# `make gallery` calls this.
# shellcheck disable=SC2016 # Backquotes here are Markdown.
set -eu

gallery=$1
coppice=$2
docs=$(dirname "$0")/..
sprite=/v1/sprite

# Usage: vary NAME REQUEST KEY VALUE...
vary() {
    name=$1 request=$2 key=$3
    shift 3
    for value; do
        set -- "$@" "$sprite/$request&$key=$value"
        shift
    done
    "$gallery" row "$docs/images/$name.png" 4 "$@"
}

draw_species() {
    plant="$sprite/$1.png?seed=1"
    "$gallery" row "$docs/images/species/$1.png" 4 \
        "$plant&size=16" "$plant&size=32" \
        "$plant&size=$2&season=spring" "$plant&size=$2&season=summer" \
        "$plant&size=$2&season=autumn" "$plant&size=$2&season=winter"
}

list_species() {
    echo '# Gallery'
    echo
    echo 'Each row is seed 1 at 16 px, at 32 px and through the four seasons, enlarged twice.'
    echo 'This page and its pictures are made by `make gallery`.'

    heading=
    "$gallery" species | LC_ALL=C sort -t '|' -k 1,1 -k 2,2 | while IFS='|' read -r group id name latin; do
        [ "$group" = "$heading" ] || printf '\n## %s\n' "$group"
        heading=$group
        case $group in
        broadleaf | conifer | palm) draw_species "$id" 96 ;;
        *) draw_species "$id" 64 ;;
        esac
        printf '\n`%s`: %s, *%s*\n\n![%s](images/species/%s.png)\n' "$id" "$name" "$latin" "$name" "$id"
    done
}

rm -rf "$docs/images"
mkdir -p "$docs/images/scenes" "$docs/images/species"

# Browsers play an animated PNG under this name too.
"$coppice" render -o "$docs/images/wood.png" \
    /v1/scene/seed=261/season=autumn/leaves=1/width=440/frames=10/scale=2/temperate-wood.apng

for preset in meadow cornfield prairie hedgerow pond desert temperate-wood pacific-northwest; do
    "$coppice" render "/v1/scene/$preset.png" -o "$docs/images/scenes/$preset.png"
done

vary sizes 'oak.png?seed=8' size 8 16 24 32 48 64 96
vary turn 'maple.png?seed=2' turn 0 0.2 0.4 0.6 0.8 1
vary ages 'oak.png?size=88&seed=3' age sapling young mature old
vary decay 'oak.png?seed=3' decay 0 1 2 3 4 5

api=$(sed '/^`make gallery` draws/q' "$docs/api.md")
pictures=$("$docs/gallery/parameters.sh" "$coppice" "$docs")
printf '%s\n%s\n' "$api" "$pictures" >"$docs/api.md"

list_species >"$docs/gallery.md"
{
    echo '# Species fields'
    echo
    echo 'Made by `make gallery` from the field tables. [Species files](species.md) explains the kinds.'
    "$gallery" fields
} >"$docs/fields.md"
