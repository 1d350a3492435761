#!/bin/sh
# Prints every function of the given C files, for src/lessons/kit/excerpt.c. Each comes after a
# line "@name file N" and N lines of what it needs from the plain tests in src/collide: their types
# and functions, in an order that compiles.
#
# It relies on clang-format's layout: a definition's first line and its closing brace are the only
# ones of it that begin in the first column.
set -eu

awk '
    function needs(user, used) {
        return used != user && file[used] ~ /^src\/collide\/[^\/]*$/ &&
            (text[used] !~ /^static/ || file[used] == file[user]) &&
            code[user] ~ "[^A-Za-z0-9_]" name[used] "[^A-Za-z0-9_]"
    }
    function helpers(user,    used, all) {
        taken[user] = 1
        for (used = 1; used <= count; used++) {
            if (!(used in taken) && needs(user, used)) {
                all = all helpers(used) text[used] "\n"
            }
        }
        return all
    }

    { sub(/\r$/, "") }
    !inside && (/^[A-Za-z][^=]*\(/ && !/;$/ && FILENAME ~ /\.c$/ || /^typedef struct [A-Z].*\{$/) {
        name[++count] = $0
        sub(/(\(.*| \{)$/, "", name[count])
        sub(/.*[ *]/, "", name[count])
        file[count] = FILENAME
        inside = 1
    }
    inside {
        text[count] = text[count] $0 "\n"
        sub(/\/\/.*/, "")
        code[count] = code[count] $0 "\n"
    }
    /^}/ { inside = 0 }

    END {
        for (i = 1; i <= count; i++) {
            split("", taken)
            before = helpers(i)
            lines = gsub(/\n/, "\n", before)
            printf "@%s %s %d\n%s%s", name[i], file[i], lines, before, text[i]
        }
    }
' "$@"
