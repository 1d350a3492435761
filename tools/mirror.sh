#!/bin/sh
# mirror.sh PACKAGE...: prints where this machine's apt gets these packages, as lines of
# "ADDRESS SUITE COMPONENT".
set -eu

found=$(apt-cache madison "$@" | awk '$NF == "Packages" { sub("/", " ", $6); print $5, $6 }')
if [ -z "$found" ]; then
    echo "apt knows no source of $*. Run 'sudo apt-get update' first." >&2
    exit 1
fi
echo "$found" | sort -u
