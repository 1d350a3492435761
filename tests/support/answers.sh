# shellcheck shell=bash
# Reads files of labelled answers, such as tests/answers/students.txt. Each answer starts with
#     == exercise | result | what is wrong | words that would mislead | words that must be said
# where the last three may be empty or left out. Then comes its C, in which the faulty lines may end
# in "//!".

# write_labelled FILE: writes each answer to 001.c, 002.c and so on, and prints a line for each:
#     file|exercise|result|what is wrong|misleading words|needed words|the faulty lines' numbers
write_labelled() {
    awk -F' *[|] *' '
        function finish() { if (file) { print label "|" faulty; close(file) } }
        { sub(/\r$/, "") }
        /^== / {
            finish()
            file = sprintf("%03d.c", ++count)
            name = substr($1, 4)
            label = file "|" name "|" $2 "|" $3 "|" $4 "|" $5
            faulty = " "
            line = 4
            header = name ~ /^(first_hit|bounce_x|shadow_overlap)$/ ? "extra.h" : "exercises.h"
            print "#include \"" header "\"\n#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>" >file
            next
        }
        file { line++ }
        file && sub(/ *\/\/!$/, "") { faulty = faulty line " " }
        file { print >file }
        END { finish() }' "$1"
}

# mark_of FILE EXERCISE: that line of the JSON in the file "out".
mark_of() {
    grep -F "{\"file\": \"$1\", \"exercise\": \"$2\"" out
}

# value_of KEY JSON: its number or its one word. The trace is not looked in.
value_of() {
    sed -n "s/.*, \"$1\": \"\{0,1\}\([^\",}]*\).*/\1/p" <<<"${2%%, \"trace\": *}"
}
