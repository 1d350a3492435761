#!/usr/bin/env bash
# What `make` does on systems other than this one, as far as their pkg-config files can show it.
. tests/support/cli.sh

unset MAKEFLAGS MAKELEVEL

# libraries SDL IMAGE TTF: makes pkg-config report these versions.
libraries() {
    local library
    for library in sdl2:"$1" SDL2_image:"$2" SDL2_ttf:"$3" libzip:1.7 libseccomp:2.5; do
        printf 'Name: x\nDescription: x\nVersion: %s\n' "${library#*:}" >"${library%:*}.pc"
    done
    export PKG_CONFIG_LIBDIR=$PWD
}

test_make_names_each_library_that_is_too_old_before_it_compiles() {
    libraries 2.0.20 2.0.5 2.0.18 # Ubuntu 22.04's
    ! make -j2 -C "$ROOT" BUILD="$PWD/build" >out 2>err || fail 'it was built'
    has err 'SDL2_image is version 2.0.5, and Flappy needs 2.6.0 or later.'
    has err 'SDL2_ttf is version 2.0.18, and Flappy needs 2.20.0 or later.'
    lacks err 'sdl2 is version'
    lacks out '  CC '
}

test_the_oldest_versions_in_the_manual_are_accepted() {
    has "$ROOT/docs/install.md" 'SDL 2.0.18, SDL_image 2.6.0 and SDL_ttf 2.20.0'
    libraries 2.0.18 2.6.0 2.20.0
    make -sC "$ROOT" libraries
}

# SDL's headers say which version brought each function.
test_the_game_calls_nothing_newer_than_those_versions() {
    nm -u "$FLAPPY" | grep -oE '(SDL|IMG|TTF)_\w+' >called
    awk 'NR == FNR { called[$1]; next }
         /\\since/ { version = $NF; sub(/\.$/, "", version) }
         match($0, /SDLCALL [A-Za-z0-9_]+/) && (name = substr($0, RSTART + 8, RLENGTH - 8)) in called {
             print name, version
         }' called "$(pkg-config --variable=includedir sdl2)"/SDL2/*.h >needed
    has needed 'IMG_LoadSizedSVG_RW 2.6.0'
    newest() { sed -n "s/^$1_.* \([0-9.]*\)$/\1/p" needed | cat - <(echo "$2") | sort -V | tail -n 1; }
    same "$(newest SDL 2.0.18) $(newest IMG 2.6.0) $(newest TTF 2.20.0)" '2.0.18 2.6.0 2.20.0'
}

test_with_the_compiler_of_msys2_it_builds_a_console_program_for_windows() {
    libraries 2.30.0 2.8.0 2.22.0
    printf '%s\n' 'Cflags: -Dmain=SDL_main' 'Libs: -lmingw32 -mwindows -lSDL2main -lSDL2' >>sdl2.pc
    printf '#!/bin/sh\necho x86_64-w64-mingw32\n' >cc
    chmod +x cc
    make -nC "$ROOT" BUILD="$PWD/build" CC="$PWD/cc" >commands
    has commands src/platform/windows/os.c
    lacks commands src/platform/posix
    has commands '-Dmain=SDL_main -Umain'
    grep -e '-o [^ ]*flappy\.exe' commands >linking
    has linking -lSDL2
    lacks linking -mwindows
    lacks linking SDL2main
}

run_tests
