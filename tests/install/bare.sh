#!/bin/sh
# Follows the README on a new, minimal root of this machine's Debian release, where no package
# that happens to be installed can hide a missing step. Then installs the .deb on a second one.
set -eu
unset MAKEFLAGS MAKELEVEL

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# inside ROOT COMMAND. The mounts are private to the command, and end with it.
inside() {
    # shellcheck disable=SC2016 # for the inner shell
    unshare --mount sh -ec 'mount -t proc proc "$1/proc"
        exec chroot "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin sh -ec "$2"' sh "$@"
}

# shellcheck source=/dev/null
release=$(. /etc/os-release && echo "$VERSION_CODENAME")
mirror=$(tools/mirror.sh make | awk -v release="$release" '$2 == release { print $1; exit }')
debootstrap --variant=minbase "$release" "$work/source" "$mirror"
cp /etc/hosts "$work/source/etc/"
cp -a "$work/source" "$work/package"

git clone -q . "$work/source/root/flappy"
inside "$work/source" 'apt-get install -y --no-install-recommends git make
    cd /root/flappy
    SDL_VIDEODRIVER=offscreen make setup run ARGS="--autopilot --quit-after 2 --stats"
    make setup test
    make dist'

cp "$work"/source/root/flappy/build/flappy_*.deb docs/solutions/exercises.c "$work/package/root/"
inside "$work/package" 'cd /root
    DEBIAN_FRONTEND=noninteractive apt-get install -y ./flappy_*.deb
    SDL_VIDEODRIVER=offscreen flappy --autopilot --quit-after 2 --stats
    flappy lesson boxes --screenshot boxes.png
    flappy check exercises.c'
echo 'The README and the package both work on a bare system.'
