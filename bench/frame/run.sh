#!/usr/bin/env bash
# The game beside a bare SDL loop, under one X server. Usage: run.sh FOLDER_OF_THE_PROGRAMS
# Each figure is the median of ROUNDS runs, with the two programs taking turns.
set -euo pipefail
programs=$(realpath "$1")
ROUNDS=${ROUNDS:-3}
# shellcheck source=tests/support/window.sh
. tests/support/window.sh

cd "$(mktemp -d)"
# shellcheck disable=SC2031 # the subshell is in run_tests, which this script never calls
export HOME=$PWD XDG_DATA_HOME=$PWD
start_display 1920x1080
export SDL_AUDIODRIVER=none # the bare loop has no sound
trap 'kill "$SERVER"; rm -rf "$HOME"' EXIT

# measure NAME WARM_UP_FRAMES PROGRAM ARGUMENT...
measure() {
    PROBE_START=${EPOCHREALTIME/[.,]/} PROBE_WARM_UP=$2 "$programs/$3" "${@:4}" >>"$1"
}

median() {
    awk -v key="$2" '$1 == key { print $2 }' "$1" | sort -g |
        awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

compare() {
    awk -v label="$1" -v game="$(median "game$2" "$3")" -v bare="$(median "bare$2" "$3")" \
        'BEGIN { printf "  %-24s %8s %8s %6.2fx\n", label, game, bare, game / bare }'
}

spread() {
    printf '  %-24s CPU %s / %s / %s   between frames %s / %s / %s\n' "$1" \
        "$(median "$2" cpu_p50)" "$(median "$2" cpu_p99)" "$(median "$2" cpu_max)" \
        "$(median "$2" interval_p50)" "$(median "$2" interval_p99)" "$(median "$2" interval_max)"
}

play=(game --autopilot --seed 2 --fps 60)
for size in 288x512 1024x640; do
    for _ in $(seq "$ROUNDS"); do
        measure "bare$size" 180 bare "${size%x*}" "${size#*x}" 10
        measure "game$size" 180 "${play[@]}" --size "$size" --renderer software --quit-after 10
    done
    for _ in $(seq $((5 * ROUNDS))); do
        measure "bare-start$size" 0 bare "${size%x*}" "${size#*x}" 1
        measure "game-start$size" 0 game --size "$size" --seed 2 --quit-after 0.1
    done
    printf '%-26s %8s %8s\n' "$size" game bare
    compare 'CPU a frame, ms' "$size" cpu_mean
    compare 'Peak memory, MiB' "$size" peak_memory
    compare 'First frame, ms' "-start$size" first_frame
    echo "  In 7 s of play: $(median "game$size" allocations) allocations by the game's code," \
        "$(median "game$size" pictures) new pictures"
done

PROBE_PRESS=Tab measure tuner 180 "${play[@]}" --quit-after 10
measure auto 180 "${play[@]}" --renderer auto --quit-after 10
SDL_AUDIODRIVER=dummy measure sound 180 "${play[@]}" --quit-after 10
# Space every 37 frames flies level until a pipe is in the way, and then starts the next run.
large=(--size 1920x1080 --renderer software --fps 60)
measure large 180 game --autopilot --seed 2 "${large[@]}" --quit-after 10
PROBE_PRESS=Space PROBE_EVERY=37 measure crashing 60 game "${large[@]}" --quit-after 30
echo 'Frame times at 1024x640, ms: median / 99th percentile / worst'
spread 'Playing' game1024x640
spread 'With sound' sound
spread 'With the tuner open' tuner
spread 'With --renderer auto' auto
spread 'At 1920x1080' large
spread 'There, with crashes' crashing

export SDL_AUDIODRIVER=dummy
PROBE_PRESS=P measure paused 12 "${play[@]}" --quit-after 10
PROBE_PRESS=minimise measure minimised 11 "${play[@]}" --quit-after 10
measure lesson 2 game lesson boxes --quit-after 10
echo 'Idle, with sound, % of a core'
for state in paused minimised lesson; do
    printf '  %-24s %8s\n' "$state" "$(median "$state" core_percent)"
done

"$programs/hour"
