#!/bin/sh
# Prints the links of the given Markdown pages, except those to other sites. Each line is a page,
# a space, and the path that a link on it leads to, with its #heading if it has one.
set -eu

awk '
    FNR == 1 { in_code = 0; folder = FILENAME; sub(/[^\/]*$/, "", folder) }
    /^ *```/ { in_code = !in_code }
    !in_code {
        gsub(/`[^`]*`/, "")
        while (match($0, /(\]\(|^\[[^]]*\]: +|(src|href)=")[^)" ]+/)) {
            link = substr($0, RSTART, RLENGTH)
            $0 = substr($0, RSTART + RLENGTH)
            sub(/^(\]\(|\[[^]]*\]: +|(src|href)=")/, "", link)
            if (link !~ /^[a-z]+:/) {
                print FILENAME, (link ~ /^#/ ? FILENAME : folder) link
            }
        }
    }' "$@"
