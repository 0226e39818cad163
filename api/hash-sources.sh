#!/bin/sh
# Usage: hash-sources.sh OUTPUT SRCDIR PATH...
# Defines api_source_hash from those PATHs that lie in core/ or api/. OUTPUT is left alone when
# the hash is unchanged, so running this on every build causes no needless compiling.
set -eu

output=$1
srcdir=$2
shift 2

sums=$(
    cd "$srcdir"
    for path in "$@"; do
        case $path in
        core/* | api/*) find "$path" -type f ;;
        esac
    done | LC_ALL=C sort -u | xargs sha256sum
)
hash=$(echo "$sums" | sha256sum | cut -d ' ' -f 1)

grep -qs "$hash" "$output" && exit
mkdir -p "$(dirname "$output")"
cat >"$output" <<EOF
#include "api/source_hash.h"

const char api_source_hash[] = "$hash";
EOF
