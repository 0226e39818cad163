#!/bin/sh
# Usage: run.sh request|species|palette [SECONDS]
# Builds a target with libFuzzer, ASan and UBSan, and runs it. Inputs that it finds worth keeping go
# to build/fuzz/found/, and one that shows a fault to build/fuzz/.
set -eu

target=$1
seconds=${2:-600}
root=$(cd "$(dirname "$0")/../.." && pwd)
sanitizers=-fsanitize=fuzzer-no-link,address,undefined

"$root/scripts/packages.sh" build test fuzz
autoreconf --install "$root"
mkdir -p "$root/build/fuzz/found/$target"
cd "$root/build/fuzz"
"$root/configure" --quiet CC=clang CFLAGS="-O1 -g $sanitizers -fno-sanitize-recover=all"
make --silent -j "$(getconf _NPROCESSORS_ONLN)" FUZZ_DRIVER= LDFLAGS=-fsanitize=fuzzer "tests/fuzz/$target"

exec "tests/fuzz/$target" -max_total_time="$seconds" -timeout=20 -close_fd_mask=2 \
    -print_final_stats=1 "found/$target" "$root/tests/fuzz/corpus/$target"
