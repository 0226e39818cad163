#!/bin/sh
# Usage: installed.sh LIBDIR
# Uses the installed library as a game would. `make installcheck` calls this.
# shellcheck disable=SC2086 # $CC and $flags are lists of words.
set -eu

libdir=$1
example=$(dirname "$0")/../../docs/examples/tree.c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

flags=$(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs coppice)
$CC -std=c11 -Wall -Werror -o "$scratch/tree" "$example" $flags
"$scratch/tree" | tee "$scratch/picture"
test "$(grep -c '[0-9]' "$scratch/picture")" -ge 22
test "$(grep -o '[0-9 ][0-9]' "$scratch/picture" | sort -u | wc -l)" -ge 6

# An engine's plug-in is a shared object.
$CC -shared -fPIC -Wl,--no-undefined -o "$scratch/plug-in.so" "$example" $flags

nm --extern-only --defined-only --format=just-symbols "$libdir/libcoppice.a" >"$scratch/symbols"
grep -q '^coppice_sprite_create$' "$scratch/symbols"
if grep -v '^coppice_' "$scratch/symbols"; then
    echo "libcoppice exports those symbols, which could clash with a game's own." >&2
    exit 1
fi
