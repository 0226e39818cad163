#!/bin/sh
# Usage: embed.sh ARRAY FILE...
# Prints C that defines ARRAY, a list of coppice_file, holding the files.
set -eu

array=$1
shift

echo '#include "core/species/source.h"'
echo "const coppice_file ${array}[] = {"
for file; do
    echo "{\"${file##*/}\","
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo ", $(wc -c <"$file")},"
done
echo '{0}};'
