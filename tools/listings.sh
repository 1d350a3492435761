#!/bin/sh
# Prints every function of the given C files, each after a line "@name number file" that says
# where it starts, for src/lessons/kit/listing.c. It relies on clang-format's layout: a function's
# first line and its closing brace are the only ones of it that begin in the first column.
set -eu

awk '
    { sub(/\r$/, "") }
    !inside && /^[A-Za-z][^=]*\(/ && !/;$/ {
        name = $0
        sub(/\(.*/, "", name)
        sub(/.*[ *]/, "", name)
        print "@" name, FNR, FILENAME
        inside = 1
    }
    inside { print }
    /^}/ { inside = 0 }
' "$@"
