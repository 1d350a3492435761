#!/bin/sh
# Fails if anything in src includes the classroom, other than the classroom itself and the commands.
set -eu

if grep -rn '#include "classroom/' src --exclude-dir=classroom --exclude-dir=cli; then
    echo "Only src/classroom and src/cli may include from src/classroom." >&2
    exit 1
fi
