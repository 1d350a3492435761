#!/bin/sh
# Prints a Markdown page with the table of settings, from what `flappy config` says of each, in
# place of the table that the page has. Usage: settings-table.sh FLAPPY PAGE
set -eu

"$1" config --config /dev/null | awk -v page="$2" '
    /^\[/ { section = substr($0, 2, length($0) - 2) }
    /^; .*; default / {
        split(substr($0, 3, length($0) - 3), part, / \(|; default /)
        getline
        table = table sprintf("| `%s.%s` | %s | %s | %s |\n", section, $1, part[3], part[2], part[1])
    }
    END {
        while ((getline line <page) > 0) {
            if (line !~ /^\| `[a-z]+\.[a-z_]+` \|/) {
                print line
            } else {
                printf "%s", table
                table = ""
            }
        }
    }'
