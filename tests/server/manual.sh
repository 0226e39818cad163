#!/bin/sh
# The man page and the manual must name every command and flag that --help does.
set -eu

docs=${srcdir:?}/docs
status=0

expect() {
    sed 's/\\-/-/g' "$docs/coppice.1" | grep -qe "$1\b" || missing "$1" coppice.1
    grep -qe "$1\b" "$docs"/*.md || missing "$1" 'the manual'
}

missing() {
    echo "'$1' is not in $2"
    status=1
}

commands=$(./coppice --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
test -n "$commands"
for command in $commands; do
    expect "coppice $command"
    for flag in $(./coppice "$command" --help | sed -n 's/^ .*\(--[a-z-]*\)=.*/\1/p'); do
        expect "$flag"
    done
done
exit $status
