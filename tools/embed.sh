#!/bin/sh
# Prints C source that holds the given files, for src/base/embedded.h. Each is named by its
# folder and file name, such as "sprites/bird.svg", and ends in a NUL that its size leaves out.
set -eu

echo '#include "base/embedded.h"'
index=0
for file; do
    echo "static const unsigned char file${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g; s/ //g'
    echo '0};'
    index=$((index + 1))
done

echo 'const Embedded EMBEDDED[] = {'
index=0
for file; do
    folder=${file%/*}
    echo "{\"${folder##*/}/${file##*/}\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{NULL, NULL, 0}};'
