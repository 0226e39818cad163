#!/bin/sh
# Usage: embed.sh ARRAY FILE...
# Prints C that defines ARRAY, a list of struct source, holding the files.
set -eu

array=$1
shift

echo '#include "core/species/catalog.h"'
echo "const struct source ${array}[] = {"
for file; do
    echo "{\"${file##*/}\","
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo '},'
done
echo '{0}};'
