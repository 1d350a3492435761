#!/bin/sh
# sources.sh FOLDER: unpacks this system's own source packages of the libraries that the game
# uses, as FOLDER/sdl, image, ttf and so on. Needs no root, and changes no setting of apt.
set -eu

BINARIES='libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libfreetype-dev libzip-dev'
PACKAGES='sdl:libsdl2 image:libsdl2-image ttf:libsdl2-ttf freetype:freetype zip:libzip'

tools=$(cd "$(dirname "$0")/.." && pwd)
rm -rf "$1"
mkdir -p "$1/download/lists/partial" "$1/download/parts"
cd "$1/download"

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts="$PWD/parts" \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" "$@"
}

# shellcheck disable=SC2086 # a list of words
"$tools/mirror.sh" $BINARIES >mirrors
sed 's/^/deb-src /' mirrors >sources.list
private_apt update
for pair in $PACKAGES; do
    private_apt source --download-only "${pair#*:}"
    dpkg-source --no-copy -x "${pair#*:}"_*.dsc "../${pair%:*}" >log 2>&1 || {
        cat log >&2
        exit 1
    }
done

cd ..
cp -r "$tools/ports/libzip" zip/flappy
rm -rf download
touch complete
