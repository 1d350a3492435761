#!/bin/sh
# Fails if a header's type shares its name with any other type in src or include.
set -eu

names() {
    find src include -name "$1" -exec sed -En \
        's/^(\}|typedef (struct|enum) \{.*\}) ([A-Z][A-Za-z]*);.*/\3/p' {} +
}

clashes=$({ names '*.h'; names '*.c' | sort -u; } | sort | uniq -d)
[ -z "$clashes" ] || {
    echo "Each of these names is given to more than one type: $(echo "$clashes" | xargs)" >&2
    exit 1
}
