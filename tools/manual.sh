#!/bin/sh
# manual.sh PROGRAM: prints the man page, with each command as the program's own --help gives it.
set -eu

# Options become a list, and indented lines keep their layout.
help_as_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g' | awk '
        function guarded(text) { return text ~ /^[.\047]/ ? "\\&" text : text }
        NR == 1 { sub(/^Usage: /, ""); print ".SS \"" $0 "\""; next }
        /^Options:$/ { in_options = 1; next }
        /^  \\-\\-help / { next }
        in_options {
            match(substr($0, 3), /  +/)
            print ".TP\n.B " substr($0, 3, RSTART - 1) "\n" guarded(substr($0, RSTART + RLENGTH + 2))
            next
        }
        /^$/ { new_paragraph = 1; next }
        new_paragraph { print ".PP"; new_paragraph = 0 }
        /^ / { print ".nf\n" $0 "\n.fi"; next }
        { print guarded($0) }'
}

version=$("$1" --version)
echo ".TH FLAPPY 6 \"\" \"$version\" Games"
printf '.nh\n.ad l\n'
sed '/@COMMANDS@/,$d' packaging/linux/flappy.6.in
for command in $("$1" --help | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p'); do
    "$1" "$command" --help | help_as_roff
done
sed '1,/@COMMANDS@/d' packaging/linux/flappy.6.in
