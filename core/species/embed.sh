#!/bin/sh
# Usage: embed.sh LIST FILE...
# Prints C that defines LIST, a struct file_list of the files.
set -eu

list=$1
shift

echo '#include "core/species/source.h"'
echo 'static const coppice_file FILES[] = {'
for file; do
    echo "{\"${file##*/}\","
    sed -e 's/[\\"?]/\\&/g' -e 's/.*/"&\\n"/' "$file"
    echo ", $(wc -c <"$file")},"
done
echo '};'
echo "const struct file_list $list = {FILES, $#};"
