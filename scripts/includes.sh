#!/bin/sh
# Fails if an #include points the wrong way. `make lint` calls this.
set -eu

cd "$(dirname "$0")/.."

# Each list is from the bottom up: a folder may include only itself and those before it.
core='base species grow life paint motion style rig cutout scene'
server='base files store monitor http commands'

status=0

# Usage: allow FOLDER PATTERN
# Complains of each include in the folder's own files that the pattern does not begin.
allow() {
    if grep -Hn '^#include "' "$1"/*.[ch] | grep -Ev "#include \"($2)"; then
        echo "$1 may include only $2"
        status=1
    fi
}

# Usage: allow_layers TOP BELOW FOLDER...
allow_layers() {
    top=$1
    allowed=$2
    shift 2
    for folder in "$top"/*/; do
        case " $* web " in
        *" $(basename "$folder") "*) ;;
        *)
            echo "$folder has no place in $0"
            status=1
            ;;
        esac
    done
    for layer; do
        allowed="$allowed|$top/$layer/"
        allow "$top/$layer" "$allowed"
    done
    allow "$top" "$allowed"
}

# shellcheck disable=SC2086 # the lists are meant to be split
allow_layers core 'core/coppice.h' $core
allow api 'api/|core/coppice.h|core/base/'
allow cache 'cache/'
# shellcheck disable=SC2086
allow_layers server 'api/|cache/|core/coppice.h' $server
exit $status
