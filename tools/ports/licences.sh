#!/bin/sh
# licences.sh SOURCES RUNTIME...: prints the licences of all that a self-contained build holds.
# SOURCES is the folder that sources.sh filled; the other files are for the compiler's own library.
set -eu

section() {
    printf '\n======== %s ========\n\n' "$1"
    shift
    cat "$@"
}

sources=$1
shift
echo 'Portions of this software are copyright (c) The FreeType Project (www.freetype.org).'
section Flappy LICENSE
section 'The fonts' assets/fonts/OFL.txt
section SDL "$sources/sdl/LICENSE.txt"
section "SDL's YUV conversion" "$sources/sdl/src/video/yuv2rgb/LICENSE"
section SDL_image "$sources/image/LICENSE.txt"
sed '/\*\//q' "$sources/image/nanosvg.h" | section NanoSVG
section SDL_ttf "$sources/ttf/LICENSE.txt"
section FreeType "$sources/freetype/docs/FTL.TXT"
sed '/\*\//q' "$sources/freetype/src/gzip/zlib.h" | section zlib
section libzip "$sources/zip/LICENSE"
section 'The C library' "$@"
