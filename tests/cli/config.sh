#!/usr/bin/env bash
# Settings, from the files and options that give them.
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

test_later_sources_win() {
    printf '[bird]\ngravity = 1\n[pipes]\ngap = 2\nwidth = 3\n' >"$("$FLAPPY" config --path)"
    printf '[pipes]\ngap = 20\nwidth = 30\n' >mine.ini
    flappy 0 config --set pipes.width=7 --set PIPES.Width=300 --preset mine.ini
    has out 'gravity = 1'
    has out 'gap = 20'
    has out 'width = 300'
    flappy 0 config --config mine.ini
    has out 'gravity = 1045'
    has out 'gap = 20'
}

test_what_config_prints_loads_back_the_same() {
    flappy 0 config --preset moon --set bird.gravity=123.456789012345678 --set collision.shape=pixel
    mv out saved.ini
    flappy 0 config --config saved.ini
    cmp out saved.ini
}

test_a_file_that_cannot_be_used_is_refused_with_the_cause() {
    printf '[bird]\n\ngravty = 9\n' >typo.ini
    flappy 2 sim --config typo.ini
    has err "typo.ini:3: unknown setting 'bird.gravty'; did you mean 'bird.gravity'?"
    flappy 2 config --config absent.ini
    has err 'absent.ini: cannot open it'
    flappy 2 config --config .
    has err 'Is a directory'
    flappy 2 config --config /dev/zero
    has err 'the limit is 64 KiB'
    printf '\377\376[\0b\0' >wide.ini
    flappy 2 config --config wide.ini
    has err 'save it again as UTF-8'
    flappy 2 config --preset mars
    has err 'moon'
    flappy 2 config --set gravity
    has err 'expected section.key=value'
}

test_it_runs_with_no_home() {
    unset HOME XDG_DATA_HOME
    flappy 0 sim
    same "$(field hit)" ground
}

test_the_manual_has_todays_table_of_settings() {
    "$ROOT/tools/settings-table.sh" "$FLAPPY" "$ROOT/docs/tweaking.md" >page
    has page '| 1045 | 1 to 100000 px/s² |'
    cmp page "$ROOT/docs/tweaking.md" || fail "run 'make settings-table'"
}

test_preset_finds_a_saved_mode_whole_but_a_file_of_that_name_comes_first() {
    mkdir -p data/flappy 'Über Mode'
    printf 'flappy-modes 1\nmode pipes.gap=77 name Über Mode end\n' >data/flappy/modes.txt
    echo 'bird.gravity = 500' >data/flappy/flappy.ini
    flappy 0 config --preset 'Über Mode'
    has out 'gap = 77'
    has out 'gravity = 1045'
    echo 'pipes.gap = 66' >'über mode'
    flappy 0 config --preset 'über mode'
    has out 'gap = 66'
    flappy 2 config --preset other
    has err "unknown preset 'other'"
    has err 'tunnel, Über Mode, or the path'
}

test_the_path_is_given_even_when_the_file_is_broken() {
    mkdir -p data/flappy
    echo 'gravity nonsense' >data/flappy/flappy.ini
    flappy 2 config
    flappy 0 config --path
    same "$(cat out)" "$PWD/data/flappy/flappy.ini"
}

test_a_no_break_space_is_a_space() {
    local space
    for space in $'\xC2\xA0' $'\xE2\x80\xAF' $'\xE2\x80\x8B'; do
        echo "_[_bird_]_|_|_gravity_=_800_;_x|flap_speed = '300'_" |
            sed "s/_/$space/g; s/flap$space/flap_/; s/|/\\n/g" >pasted.ini
        flappy 0 config --config pasted.ini --set "pipes.gap$space=${space}80$space"
        has out 'gravity = 800'
        has out 'flap_speed = 300'
        has out 'gap = 80'
    done
    flappy 2 config --set $'bird.gravity=1\xC2\xA0045'
    has err 'without spaces'
    flappy 2 config --set $'bird.gravity=9\xC2\xAD00'
    has err 'may be invisible'
}

run_tests
