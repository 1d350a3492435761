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
gzip -9n >"$root/usr/share/doc/flappy/changelog.gz" <<END
flappy ($2) unstable; urgency=medium

  * Built from commit $(git rev-parse --short HEAD).

 -- $maintainer  $(git log -1 --format=%aD)
END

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
