# shellcheck shell=bash
# What the command tests share. A test script sources this file, defines functions named
# test_*, and ends with `run_tests`. Each test runs in an empty folder that is also its home.

FLAPPY=${FLAPPY:-$PWD/build/flappy}
# shellcheck disable=SC2034 # for the scripts that source this file
ROOT=$PWD

fail() {
    echo "$*" >&2
    exit 1
}

# flappy STATUS ARGUMENT...: runs the program, which must exit with STATUS.
# Leaves what it printed in the files "out" and "err".
flappy() {
    local expected=$1 status=0
    shift
    "$FLAPPY" "$@" >out 2>err || status=$?
    [ "$status" -eq "$expected" ] || fail "flappy $*: exit $status, not $expected: $(cat err)"
}

# has FILE TEXT
has() {
    grep -qF -e "$2" "$1" || fail "no '$2' in $1: $(head -c 2000 "$1")"
}

# lacks FILE TEXT
lacks() {
    ! grep -qF -e "$2" "$1" || fail "unexpected '$2' in $1: $(head -c 2000 "$1")"
}

# same GOT EXPECTED
same() {
    [ "$1" = "$2" ] || fail "got '$1', expected '$2'"
}

# field KEY [FILE]: the number or word that KEY has in the JSON on the last line.
field() {
    tail -n 1 "${2:-out}" | sed -n "s/, \"trace\": .*//; s/.*\"$1\": \"\{0,1\}\([^\",}]*\).*/\1/p"
}

run_tests() {
    local name folder status result=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        (
            set -e
            cd "$folder"
            export HOME=$folder XDG_DATA_HOME=$folder/data
            "$name"
        )
        status=$?
        rm -rf "$folder"
        if [ "$status" -eq 0 ]; then
            echo "ok $name"
        else
            echo "FAILED $name"
            result=1
        fi
    done
    exit "$result"
}
