#!/bin/sh
# Prints every definition of the given C, Python and JavaScript files, for
# src/classroom/lessons/kit/excerpt.c. Each comes after a line "@name.extension N" and N lines of what it
# needs from the files of its language: imports, types, constants and functions, in an order that
# compiles. Comments between definitions are left out.
#
# It relies on the usual layout: only a definition's first line, and a closing bracket, begin in
# the first column.
set -eu

awk '
    function needs(user, used) {
        return used != user && kind[used] == kind[user] &&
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
    # The name is the last word of the first line, before any bracket, colon or equals sign.
    function begin_definition() {
        name[++count] = $0
        sub(/ *[({:=].*/, "", name[count])
        sub(/.*[ *]/, "", name[count])
        file[count] = FILENAME
        kind[count] = FILENAME ~ /\.py$/ ? "py" : FILENAME ~ /\.mjs$/ ? "mjs" : "c"
        inside = 1
    }

    { sub(/\r$/, ""); sub(/^export /, "") }
    FNR == 1 || /^$/ || /^(\/\/|\/\*|#)/ { inside = 0 }
    FILENAME ~ /\.h$/ && /^typedef struct [A-Z].*\{$/ { begin_definition() }
    FILENAME !~ /\.h$/ && /^[A-Za-z]/ { begin_definition() }
    inside {
        text[count] = text[count] $0 "\n"
        sub(/(\/\/|#).*/, "")
        code[count] = code[count] $0 "\n"
    }
    /^}/ { inside = 0 }

    END {
        for (i = 1; i <= count; i++) {
            split("", taken)
            before = helpers(i)
            if (kind[i] == "c" && code[i] ~ /strcmp/) {
                before = "#include <string.h>\n\n" before
            }
            lines = gsub(/\n/, "\n", before)
            printf "@%s.%s %d\n%s%s", name[i], kind[i], lines, before, text[i]
        }
    }
' "$@"
