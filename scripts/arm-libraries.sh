#!/bin/sh
# Usage: arm-libraries.sh FOLDER PACKAGE...
# Unpacks Debian's arm64 builds of the packages under FOLDER. Apt keeps its lists there too, so the
# machine gains no architecture and none of its own packages changes.
set -eu

mkdir -p "$1/apt/lists/partial" "$1/apt/archives/partial"
cd "$1"
shift

arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o Dir::State="$PWD/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$PWD/apt" "$@"
}

arm_apt update
arm_apt download "$@"
for package in ./*.deb; do
    dpkg-deb --extract "$package" .
done
