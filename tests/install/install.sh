#!/usr/bin/env bash
# Installs the last commit in each way that a user can, deletes the sources, and uses what is left.
. tests/support/cli.sh

# A make that calls this has flags and variables that are not meant for the builds below.
unset MAKEFLAGS MAKELEVEL
export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0='*'

WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT

quiet_make() {
    make -j"$(nproc)" "$@" >"$WORK/log" 2>&1 || fail "make $*: $(tail -n 30 "$WORK/log")"
}

git clone -q "file://$ROOT" "$WORK/clone" || exit 1
quiet_make -C "$WORK/clone" install PREFIX="$WORK/from-clone" CFLAGS=-O0
quiet_make -C "$WORK/clone" install PREFIX=/opt/flappy DESTDIR="$WORK/staged here"
quiet_make -C "$WORK/clone" dist
mv "$WORK"/clone/build/flappy-*.tar.gz "$WORK/flappy.tar.gz"
mv "$WORK"/clone/build/flappy_*.deb "$WORK/flappy.deb"
rm -rf "$WORK/clone"

# works PREFIX
works() {
    FLAPPY=$1/bin/flappy
    xvfb-run -a "$FLAPPY" --autopilot --quit-after 1.5 --stats >out
    [ "$(field ticks)" -gt 0 ] || fail "it did not play: $(cat out)"
    xvfb-run -a "$FLAPPY" lesson boxes --quit-after 0.2

    flappy 0 exercises class
    flappy 1 check class/exercises.c --json
    has out '"todo"'
    cp "$ROOT/docs/solutions/exercises.c" class/exercises.c
    flappy 0 check class/exercises.c

    flappy 0 starter game
    make -sC game

    # shellcheck disable=SC2046 # a list of words
    cc "$ROOT/tests/install/example.c" -o example \
        $(PKG_CONFIG_LIBDIR=$1/lib/pkgconfig pkg-config --cflags --libs collide)
    same "$(./example)" 'touches: 1, overlaps: 0'
}

test_installed_from_a_clone_it_works() {
    works "$WORK/from-clone"
}

test_installed_from_the_tarball_it_works() {
    tar -xzf "$WORK/flappy.tar.gz"
    quiet_make -C flappy-*/ install PREFIX="$PWD/prefix" CFLAGS=-O0
    rm -rf flappy-*/
    works "$PWD/prefix"
}

test_unpacked_from_the_deb_it_works() {
    dpkg-deb -x "$WORK/flappy.deb" root
    works "$PWD/root/usr"
}

test_the_deb_depends_on_every_library_that_the_game_loads() {
    dpkg-deb -x "$WORK/flappy.deb" root
    dpkg-deb -f "$WORK/flappy.deb" Depends >depends
    objdump -p root/usr/bin/flappy | awk '$1 == "NEEDED" { print $2 }' >needed
    has needed libSDL2
    while read -r library; do
        has depends "$(dpkg -S "*/$(gcc -print-multiarch)/$library" | cut -d: -f1 | head -n 1) "
    done <needed
    apt-get install --simulate --no-install-recommends "$WORK/flappy.deb" >out
}

test_the_deb_has_a_changelog_for_its_version() {
    dpkg-deb -x "$WORK/flappy.deb" root
    gunzip root/usr/share/doc/flappy/changelog.gz
    same "$(dpkg-parsechangelog -l root/usr/share/doc/flappy/changelog -S Version 2>&1)" \
        "$(dpkg-deb -f "$WORK/flappy.deb" Version)"
    has root/usr/share/doc/flappy/changelog "  * $(sed -n 's/^- //p' "$ROOT/CHANGELOG.md" | tail -n 1)"
}

test_lintian_finds_no_error_in_the_deb() {
    lintian --fail-on error "$WORK/flappy.deb" >out 2>&1 || fail "$(cat out)"
}

test_uninstall_removes_all_that_was_installed_and_nothing_else() {
    cp -r "$WORK/staged here" 'a copy'
    same "$(cd 'a copy' && echo */*)" opt/flappy
    touch 'a copy/opt/flappy/bin/other'
    quiet_make -C "$ROOT" uninstall PREFIX=/opt/flappy DESTDIR="$PWD/a copy"
    same "$(find 'a copy/opt/flappy' -mindepth 1 -type f -o -name collide -o -path '*/doc/*')" \
        'a copy/opt/flappy/bin/other'
}

test_the_desktop_entry_is_valid_and_has_its_icon() {
    local share=$WORK/from-clone/share
    same "$(desktop-file-validate "$share/applications/flappy.desktop")" ''
    has "$share/applications/flappy.desktop" Icon=flappy
    has "$share/icons/hicolor/scalable/apps/flappy.svg" 'width="256" height="256"'
}

# headings PAGE: the names by which a link can lead to each of its headings.
headings() {
    sed -n 's/^#\{1,\} //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

test_every_link_in_the_installed_manual_works() {
    local page link
    cp -r "$WORK/from-clone/share/doc/flappy/." .
    find . -name '*.md' -exec "$ROOT/tools/links.sh" {} + >links
    has links './README.md ./docs/pictures/play.gif'
    has links src/sim/world.c
    while read -r page link; do
        [ -e "${link%#*}" ] || fail "$page links to $link, which was not installed"
        [[ $link != *.md#* ]] || headings "${link%#*}" | grep -qxF -e "${link#*#}" ||
            fail "$page links to $link, and there is no such heading"
    done <links
}

test_the_man_page_has_every_command_and_option() {
    FLAPPY=$WORK/from-clone/bin/flappy
    LC_ALL=C MANWIDTH=200 man --warnings -M "$WORK/from-clone/share/man" flappy >page 2>warnings
    same "$(cat warnings)" ''
    local command option
    "$FLAPPY" --help | sed -n 's/^  \([a-z]*\) .*/\1/p' >commands
    has commands starter
    for command in $(xargs <commands); do
        has page "flappy $command [OPTION]"
        for option in $("$FLAPPY" "$command" --help | grep -o '^  --[a-z-]*' | grep -v help); do
            has page "$option"
        done
    done
}

run_tests
