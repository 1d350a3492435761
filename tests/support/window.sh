# shellcheck shell=bash
# What the real-window tests share, on top of cli.sh. Each test gets an X server of its own.

# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

# eventually COMMAND...: tries it for up to 20 seconds, since a busy machine can be slow.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        [ "$SECONDS" -lt "$deadline" ] || fail "never true: $* ($(cat err))"
        sleep 0.02
    done
}

# start_display [SIZE]
# shellcheck disable=SC2120 # the size is optional
start_display() {
    Xvfb -displayfd 3 -screen 0 "${1:-1366x768}x24" -nolisten tcp -noreset 3>display 2>xvfb.log &
    SERVER=$!
    trap 'kill ${GAME:-} "$SERVER" 2>/dev/null; wait' EXIT
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=${SDL_AUDIODRIVER:-dummy}
}

find_window() {
    WINDOW=$(xdotool search --onlyvisible --name '^Flappy' 2>/dev/null)
}

# open_window ARGUMENT...: starts the program and gives it the keyboard. It prints to out and err.
open_window() {
    [ -n "${SERVER:-}" ] || start_display
    env --default-signal=HUP "$FLAPPY" "$@" >out 2>err & # even if the tests run under nohup
    GAME=$!
    eventually find_window
    xdotool windowfocus --sync "$WINDOW"
}

# Asks the program to quit, as closing its window does. It must exit with status 0.
close_window() {
    kill -TERM "$GAME"
    wait "$GAME" || fail "exit $?: $(cat err)"
    GAME=
}

# press KEY...: keys that follow a change of screen are dropped, so wait for each with on_screen.
press() {
    xdotool key "$@"
}

# click X Y: in the window's pixels.
click() {
    xdotool mousemove --window "$WINDOW" "$1" "$2" click 1
}

has_caption() {
    [ "$(xdotool getwindowname "$WINDOW")" = "$1" ]
}

# on_screen NAME: waits until the title bar names that screen.
on_screen() {
    eventually has_caption "Flappy${1:+ - $1}"
}

# From the title into flight, with one flap.
take_off() {
    press Return
    on_screen 'Get ready'
    press space
}
