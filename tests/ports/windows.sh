#!/usr/bin/env bash
# Tests the exe from the zip under Wine, beside the Linux program. Leaves pictures in $SCREENSHOTS.
. tests/support/window.sh

WORK=$(mktemp -d)
export WINEPREFIX=$WORK/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=' # no downloads, and no debugger after a crash
unset CC

LINUX=$FLAPPY
FLAPPY=$WORK/flappy
EXE="$WORK/Jeux d'été 游戏/flappy.exe"
USER_FOLDER=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/flappy
# With these, one flap scores a point or two before the bird meets the ground.
EASY=(--set bird.gravity=25 --set bird.flap_speed=20 --set pipes.gap=1000 --set pipes.speed=400)

cd "$WORK" && start_display
# wineserver -k ends the programs of this prefix alone.
trap 'wineserver -k; wineserver -w; kill "$SERVER"; rm -rf "$WORK"' EXIT
mkdir "$WINEPREFIX"
unzip -q "$ZIP" -d "${EXE%/*}" && wineserver -p && wineboot >/dev/null 2>&1 || exit 1
# Or Wine would wait for a window manager to offer it the keyboard, and there is none.
wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseTakeFocus /d N /f >/dev/null
unset SDL_VIDEODRIVER SDL_AUDIODRIVER

printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$EXE" >"$FLAPPY"
chmod +x "$FLAPPY"

# screenshot NAME: fails while the window is still blank.
screenshot() {
    import -window root "$SCREENSHOTS/windows-$1.png"
    [ "$(identify -format %k "$SCREENSHOTS/windows-$1.png")" -gt 20 ]
}

# leaves_on KEY: Wine drops a key that comes just after the focus, so try this until it is true.
leaves_on() {
    find_window || return 0
    xdotool windowfocus "$WINDOW" mousemove --window "$WINDOW" 5 5 click 1 \
        sleep 0.3 key "$1" 2>/dev/null
    return 1
}

# Plays the part of a compiler on PATH; see relay.c. Stops when the test's folder is removed.
serve_compiler() {
    mkdir bin relay
    x86_64-w64-mingw32-gcc -municode -o bin/cc.exe "$ROOT/tests/ports/relay.c"
    export RELAY=Z:$PWD/relay WINEPATH=Z:$PWD/bin
    while [ -d relay ]; do
        if mv relay/request relay/arguments 2>/dev/null; then
            local status=0
            LC_ALL=$(cat relay/locale) xargs -d '\n' -a relay/arguments x86_64-w64-mingw32-gcc \
                2>relay/output || status=1
            echo "$status" | cat - relay/output >relay/answer
            mv relay/answer relay/reply
        fi
        sleep 0.05
    done &
}

test_the_zip_needs_only_what_windows_has() {
    same "$(cd "${EXE%/*}" && echo *)" 'LICENCES.txt README.txt flappy.exe'
    objdump -p "$EXE" | sed -n 's/.*DLL Name: //p' >libraries
    has libraries KERNEL32
    ! grep -iE '^(lib|sdl)' libraries || fail 'it needs a DLL of its own'
}

test_cmd_can_pipe_it_and_read_its_status() {
    cp "$EXE" .
    printf '%s\r\n' '@echo off' 'flappy hit rect:0,0,2,2 rect:2,0,2,2 | more' \
        'echo point:9,9 circle:0,0,1 | flappy hit -' 'flappy hit nonsense 2>error.txt' \
        'echo status %errorlevel%' >script.bat
    same "$(wine cmd /c script.bat | tr -d '\r' | xargs)" 'hit miss status 2'
    has error.txt nonsense
}

test_runs_match_linux_bit_for_bit() {
    local i options
    for i in $(seq 12); do
        options=(--autopilot --seconds 5 --trace --seed "$i" --set "bird.gravity=$((900 + 37 * i)).3"
            --set "game.tick_rate=$((23 + 19 * i))" --set "pipes.acceleration=0.$i")
        flappy 0 sim "${options[@]}"
        "$LINUX" sim "${options[@]}" | cmp - out
    done
}

test_a_linux_replay_verifies_under_any_name() {
    mkdir 'Zoë 游戏'
    "$LINUX" sim --autopilot --seed 7 --record 'Zoë 游戏/a run.replay' >expected
    flappy 0 replay 'Zoë 游戏\a run.replay' --verify
    cmp out expected
    flappy 2 replay 'Жар.replay' --verify
    has err 'Жар.replay'
}

test_saving_replaces_a_file_and_leaves_no_draft() {
    mkdir 'Zoë 游戏'
    echo old >'Zoë 游戏/run'
    flappy 0 sim --record 'Zoë 游戏/run'
    "$LINUX" replay 'Zoë 游戏/run' --verify | cmp - out
    same "$(ls 'Zoë 游戏')" run
    flappy 0 sim --record NUL
}

test_real_keys_play_and_the_best_is_kept() {
    open_window "${EASY[@]}" --seed 1 --stats --quit-after 60
    eventually screenshot title
    take_off
    on_screen 'Game over'
    sleep 1
    screenshot game-over
    press i
    on_screen Inspector
    sleep 1
    screenshot inspector
    press Escape
    on_screen 'Game over'
    eventually leaves_on q
    wait "$GAME"
    same "$(field flaps)" 1
    local score
    score=$(field score)
    [ "$score" -gt 0 ] || fail "no point was scored: $(cat out)"
    "$LINUX" replay "$USER_FOLDER/last.replay" --verify

    flappy 0 "${EASY[@]}" --stats --quit-after 0.1
    same "$(field best)" "$score"
}

test_a_lesson_opens_and_can_be_saved_as_a_picture() {
    flappy 0 lesson boxes --screenshot 'leçon.png'
    same "$(identify -format %wx%h 'leçon.png')" 1024x640

    open_window lesson boxes --quit-after 60
    eventually screenshot lesson
    eventually leaves_on Escape
    wait "$GAME"
}

# At 125% it is a quarter larger, and at 200% as large as fits on the screen.
test_the_window_follows_the_display_scaling() {
    local dpi sizes=()
    for dpi in 120 192 96; do
        wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$dpi" /f >/dev/null
        open_window --size 640x400 --quit-after 60
        eventually screenshot "dpi-$dpi"
        sizes+=("$(xdotool getwindowgeometry "$WINDOW" | sed -n 's/.*Geometry: //p')")
        eventually leaves_on q
        wait "$GAME"
    done
    same "${sizes[*]}" '800x500 1105x691 640x400'
}

has_no_console() {
    ! xdotool search --onlyvisible --class conhost
}

# Like Explorer, `start` gives a console program a new console.
test_a_double_click_leaves_no_console_and_shows_errors_in_a_box() {
    wine start /wait /unix "$EXE" --quit-after 60 >out 2>err &
    eventually find_window
    eventually screenshot title
    eventually has_no_console
    eventually leaves_on q
    wait $!

    wine start /wait /unix "$EXE" --preset nonsense >out 2>err &
    eventually find_window
    eventually has_no_console
    eventually screenshot error
    eventually leaves_on Return
    wait $! || true
}

test_without_a_compiler_check_says_how_to_get_one() {
    flappy 0 exercises 'ma classe'
    flappy 1 check 'ma classe/exercises.c'
    has err w64devkit
}

test_check_grades_as_on_linux() {
    serve_compiler
    mkdir 'élève 一'
    cp "$ROOT/docs/solutions/exercises.c" 'élève 一/right.c'
    flappy 0 check 'élève 一/right.c'

    cat >accidents.c <<'END'
#include "exercises.h"
#include <stdlib.h>
bool point_in_rect(Point p, Rect r) { return *(volatile int *)0; }
bool rects_hit(Rect a, Rect b) { for (;;) {} }
bool rects_overlap(Rect a, Rect b) { abort(); }
bool point_in_circle(Point p, Circle c) { volatile int zero = 0; return 7 / zero; }
bool circles_hit(Circle a, Circle b) { return a.r > b.r; }
bool circle_hits_rect(Circle c, Rect r) { exit(7); }
double snap_x(Rect box, Rect wall, double dx) { return dx + ; }
END
    flappy 1 check accidents.c --json
    "$LINUX" check accidents.c --json >expected || true
    has expected '"timeout"'
    diff expected out
    same "$(find "$WINEPREFIX/drive_c/users" -name 'flappy-*')" ''
}

test_a_students_code_runs_the_game() {
    serve_compiler
    echo '#include "exercises.h"
          bool rects_hit(Rect a, Rect b) { return false; }' >never.c
    flappy 0 --collide-with never.c --autopilot --quit-after 5 --stats
    [ "$(field ticks)" -gt 0 ] || fail "it did not play: $(cat out)"
}

run_tests
