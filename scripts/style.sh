#!/bin/sh
# Usage: style.sh format
#        style.sh lint COMPILER_FLAG...
# Rewrites, or checks, every C file and shell script. `make format` and `make lint` call this.
set -eu

root=$(dirname "$0")/..

# Takes tests for `find`.
sources() {
    for folder in api cache core docs scripts server tests; do
        [ ! -d "$root/$folder" ] || find "$root/$folder" -type f "$@"
    done
}

scripts() {
    sources -name '*.sh'
    printf '%s\n' "$root/bootstrap" "$root/.ci/run"
}

case ${1-} in
format)
    sources -name '*.[ch]' | xargs clang-format -i
    scripts | xargs shfmt --indent 4 --write
    ;;
lint)
    shift
    sources -name '*.[ch]' | xargs clang-format --dry-run --Werror
    scripts | xargs shfmt --indent 4 --diff
    scripts | xargs shellcheck
    # Without carets, clang does not count aloud the warnings that it hid in system headers.
    sources -name '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} \
        clang-tidy --quiet {} -- -fno-caret-diagnostics "$@"
    ;;
*)
    echo "Usage: style.sh format | lint COMPILER_FLAG..." >&2
    exit 2
    ;;
esac
