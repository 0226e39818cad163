#!/bin/sh
# Usage: packages.sh GROUP...
# Installs whichever Debian packages of the groups are missing. On other systems, lists them all.
set -eu

packages_of() {
    case $1 in
    build)
        echo gcc make autoconf automake pkg-config libc6-dev libdeflate-dev libjansson-dev \
            libmicrohttpd-dev libpng-dev libpopt-dev libsqlite3-dev libunistring-dev nettle-dev
        ;;
    test) echo check libcurl4-openssl-dev pngcheck ;;
    deploy) echo curl nginx prometheus varnish ;;
    bench) echo nginx optipng ;;
    clients)
        echo chromium curl jq libgl1-mesa-dri love lua-check tiled unzip xauth xvfb
        command -v npm >/dev/null || echo nodejs npm
        ;;
    fuzz) echo clang libclang-rt-dev ;;
    arm) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
    lint) echo clang clang-format clang-tidy shellcheck shfmt ;;
    *)
        echo "packages.sh: there is no group '$1'" >&2
        exit 2
        ;;
    esac
}

is_installed() {
    dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Install those packages as root, then try again." >&2
        exit 1
    fi
}

wanted=
for group in "$@"; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "Coppice needs your system's equivalents of these Debian packages:$wanted"
    exit 0
fi

set --
for package in $wanted; do
    is_installed "$package" || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

echo "Installing missing packages: $*"
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
