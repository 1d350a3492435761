#!/bin/sh
# deb.sh BUILD VERSION: packs what `make install` installs as a Debian package in BUILD.
# Its dependencies are read off the program, and its maintainer is the last commit's author.
set -eu
umask 022

build=$(cd "$1" && pwd)
root=$build/deb/debian/flappy
rm -rf "$build/deb"
make -s install BUILD="$1" PREFIX=/usr DESTDIR="$root"
strip "$root/usr/bin/flappy"
strip --strip-debug "$root/usr/lib/libcollide.a"
gzip -9n "$root/usr/share/man/man6/flappy.6"

maintainer=$(git log -1 --format='%an <%ae>')
# Each "## VERSION (DATE)" of CHANGELOG.md becomes an entry, with the lines of its list.
sed -n 's/^## \(.*\) (\(.*\))$/\1 \2/p' CHANGELOG.md | while read -r version day; do
    printf 'flappy (%s) unstable; urgency=medium\n\n' "$version"
    sed -n "/^## $version /,/^## /{ s/^- /* /; /^[* ]/p; }" CHANGELOG.md | sed 's/^/  /'
    printf '\n -- %s  %s\n\n' "$maintainer" "$(date -uR -d "$day")"
done | gzip -9n >"$root/usr/share/doc/flappy/changelog.gz"

mkdir "$root/DEBIAN"
: >"$build/deb/debian/control" # dpkg-shlibdeps wants one, and reads nothing from it
depends=$(cd "$build/deb" && dpkg-shlibdeps -O "$root/usr/bin/flappy")
{
    echo "Version: $2"
    echo "Architecture: $(dpkg --print-architecture)"
    echo "Maintainer: $maintainer"
    echo "Installed-Size: $(du -sk "$root/usr" | cut -f 1)"
    echo "Depends: ${depends#*=}"
} | cat - packaging/linux/control >"$root/DEBIAN/control"
dpkg-deb --root-owner-group --build "$root" "$build"
