#!/bin/sh
# The source hash follows every file of core/ and api/, and no other.
set -eu

script=${srcdir:?}/api/hash-sources.sh
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

hash_tree() {
    sh "$script" "$tree/hash.c" "$tree" api/a.c core/species server/b.c
    cat "$tree/hash.c"
}

# Usage: expect_after_edit FILE same|different
expect_after_edit() {
    before=$(hash_tree)
    echo edited >>"$tree/$1"
    if [ "$(hash_tree)" = "$before" ]; then found=same; else found=different; fi
    if [ "$found" != "$2" ]; then
        echo "After an edit to $1 the hash is $found" >&2
        exit 1
    fi
}

mkdir -p "$tree/api" "$tree/core/species" "$tree/server"
touch "$tree/api/a.c" "$tree/core/species/oak.json" "$tree/server/b.c"

expect_after_edit api/a.c different
expect_after_edit core/species/oak.json different
expect_after_edit core/species/new.json different
expect_after_edit server/b.c same
