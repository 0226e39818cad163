#!/bin/sh
# Usage: embed-pages.sh FILE...
# Prints C that defines page_table, holding the files under their names below server/web/.
set -eu

echo '#include "server/http/pages.h"'
echo 'const page page_table[] = {'
for file; do
    echo "{\"${file#server/web/}\", (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0}};'
