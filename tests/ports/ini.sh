#!/usr/bin/env bash
# The ports read INI files with src/platform/ini, which must pass the tests that inih passes.
set -eu

# shellcheck disable=SC2046 # lists of words
cc -std=c11 -D_XOPEN_SOURCE=700 -Iinclude -Isrc -Itests -o "$TMPDIR/test" \
    tests/unit/test_settings.c tests/support/scratch.c src/platform/ini/ini.c \
    "${FLAPPY%/*}"/lib{game,collide}.a $(pkg-config --cflags --libs sdl2 cmocka) -lm
"$TMPDIR/test"
