#!/bin/sh
# Installs what building and testing need, and does nothing when it is all there.
#   setup.sh                  install with apt, or name the packages for another system
#   setup.sh --check LIB...   only say how to get these pkg-config libraries, if one is missing
#                             or too old
#   setup.sh --apt PACKAGE... install those of these Debian packages that are missing
#   setup.sh --conda FOLDER PACKAGE...  install these conda-forge packages in FOLDER
set -eu

PKG_CONFIG=${PKG_CONFIG:-pkg-config}
APT='gcc libc6-dev make pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libzip-dev
     libseccomp-dev libcmocka-dev zip xvfb xauth xdotool x11-xkb-utils'

print_other_systems() {
    cat <<'END'
  Fedora    sudo dnf install gcc make pkgconf SDL2-devel SDL2_image-devel SDL2_ttf-devel \
              libzip-devel libseccomp-devel libcmocka-devel libasan libubsan \
              xorg-x11-server-Xvfb xorg-x11-xauth xdotool
  Arch      sudo pacman -S --needed base-devel sdl2 sdl2_image sdl2_ttf libzip libseccomp cmocka \
              xorg-server-xvfb xorg-xauth xdotool
  Homebrew  brew install pkg-config sdl2 sdl2_image sdl2_ttf libzip cmocka
  MSYS2     pacman -S make mingw-w64-ucrt-x86_64-{gcc,pkgconf,SDL2,SDL2_image,SDL2_ttf,libzip,cmocka}
END
}

oldest_that_works() {
    case $1 in
    sdl2) echo 2.0.18 ;;
    SDL2_image) echo 2.6.0 ;;
    SDL2_ttf) echo 2.20.0 ;;
    *) echo 0 ;;
    esac
}

check_versions() {
    too_old=
    for library; do
        oldest=$(oldest_that_works "$library")
        "$PKG_CONFIG" --atleast-version="$oldest" "$library" && continue
        echo "$library is version $("$PKG_CONFIG" --modversion "$library"), and Flappy needs $oldest or later."
        too_old=yes
    done
    [ -n "$too_old" ] || return 0
    echo "Debian 12 and Ubuntu 24.04 are new enough. For older systems, see docs/install.md."
    exit 1
}

check_libraries() {
    for library; do
        "$PKG_CONFIG" --exists "$library" 2>/dev/null && continue
        echo "$PKG_CONFIG cannot find the library $library. To install it:"
        echo "  Debian    make setup"
        echo "            or: sudo apt-get install $(echo "$APT" | xargs)"
        print_other_systems
        exit 1
    done >&2
    check_versions "$@" >&2
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing needs root, and there is no sudo. As root, run: $*" >&2
        exit 1
    fi
}

apt_install_missing() {
    for package; do
        shift
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    echo "Installing $*"
    # The lock is for a make that runs several of these at once.
    as_root flock /var/lib/apt sh -c "apt-get update &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            -o DPkg::Lock::Timeout=300 $*"
}

case ${1:-} in
--check)
    shift
    check_libraries "$@"
    ;;
--conda)
    shift
    command -v micromamba >/dev/null || {
        echo "micromamba is missing. It is needed to install from conda-forge, and apt lacks it." >&2
        exit 1
    }
    [ $# -eq 0 ] || micromamba create --quiet --yes --channel conda-forge --prefix "$@"
    ;;
--apt)
    shift
    apt_install_missing "$@"
    ;;
*)
    if command -v apt-get >/dev/null; then
        # shellcheck disable=SC2086 # a list of words
        apt_install_missing $APT
    fi
    check_libraries sdl2 SDL2_image SDL2_ttf libzip cmocka
    ;;
esac
