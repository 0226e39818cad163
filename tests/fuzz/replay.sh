#!/bin/sh
# Runs each fuzz target on its corpus. `make check` calls this.
set -eu

for corpus in "$(dirname "$0")"/corpus/*; do
    "tests/fuzz/${corpus##*/}" "$corpus"/*
done
