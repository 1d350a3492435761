#!/bin/sh
# page.sh ICON PROGRAM LICENCES: prints packaging/web/page.html with everything that it needs inside.
set -eu

while IFS= read -r line; do
    case $line in
    @ICON@) echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64 -w 0 "$1")\">" ;;
    @PROGRAM@) cat "$2" ;;
    @PAGE@) esbuild --bundle --target=es2020 --log-level=warning packaging/web/page.js ;;
    @LICENCES@) sed 's/&/\&amp;/g; s/</\&lt;/g' "$3" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <packaging/web/page.html
