#!/usr/bin/env bash
# Marking a class. tests/unit/test_checker_class.c covers the ways in which files can be laid out.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

SOLUTIONS=$ROOT/docs/solutions/exercises.c

# hand_in PATH [SED]: puts the solutions there, changed by the script.
hand_in() {
    mkdir -p "$(dirname "$1")"
    sed "${2:-}" "$SOLUTIONS" >"$1"
}

# Each row's `passed` and `student`.
marks() {
    sed -n 's/^"[^"]*",\([0-9]*\),.*,"\([^"]*\)"$/\1 \2/p' out | paste -s -d, -
}

moodle_class() {
    hand_in "class/Zoë Müller_11_assignsubmission_file_/exercises.C" 's/a.x <= b.x + b.w/a.x <= b.x + a.w/'
    hand_in "class/Zoë Müller_12_assignsubmission_file/work/exercises.cpp" 's/<math.h>/"own.h"/'
    echo '#include <math.h>' >"class/Zoë Müller_12_assignsubmission_file/work/own.h"
    hand_in inner/exercises.txt
    mkdir -p "class/Ann_13_assignsubmission_file_" "class/Bo_14_assignsubmission_file_" class/__MACOSX
    zip -qr "class/Ann_13_assignsubmission_file_/work.zip" inner
    echo picture >"class/Bo_14_assignsubmission_file_/work.pdf"
    echo junk >class/__MACOSX/._exercises.c
}

test_an_export_gives_the_same_marks_zipped_or_unpacked() {
    local path
    moodle_class
    zip -qr export.zip class
    for path in export.zip class; do
        flappy 1 check "$path" --csv --only point_in_rect,rects_hit
        same "$(marks)" "2 Ann,0 Bo,1 Zoë Müller,2 Zoë Müller"
        has out "work.pdf is not a C file"
        has err "Marked 4 of 4"
    done
}

test_the_report_has_a_page_for_each_student_and_a_spreadsheet_for_excel() {
    moodle_class
    for _ in first again; do
        flappy 1 check class --csv --only rects_hit --report class/report
    done
    same "$(cd class/report && echo ./*)" \
        "./001-ann.html ./002-bo.html ./003-zo-mller.html ./004-zo-mller.html ./index.html ./marks.csv"
    { printf '\357\273\277' && cat out; } | cmp - class/report/marks.csv
    has class/report/index.html "<tr><th scope=row>wrong shape<td>1<td>"
    has class/report/index.html "href='003-zo-mller.html#rects_hit'"
    has class/report/index.html "Zoë Müller</a><small>class/Zoë Müller_"
    lacks class/report/index.html "Ann</a><small>"
    has class/report/003-zo-mller.html "<svg role=img"
    has class/report/003-zo-mller.html "class=faulty>    bool across = a.x &#60;= b.x + a.w"
    lacks class/report/004-zo-mller.html "<svg"
}

test_students_text_stays_text() {
    hand_in "class/=1+1<i>/exercises.c" 's|^bool rects_hit.*|& puts("<i>"); return a.x<b.x; // </li><i>|'
    hand_in "class/\"><i>/exercises.c" '1i <i> by me'
    flappy 1 check class --only rects_hit --report report
    cat report/*.html >pages
    has pages "&#60;i&#62;"
    lacks pages "<i>"
    has report/marks.csv ",\"'=1+1<i>\""
}

test_extras_get_columns_of_their_own() {
    hand_in class/ann/exercises.c
    hand_in class/bo/exercises.c
    cp "$ROOT/docs/solutions/extra.c" class/bo
    flappy 0 check class --csv
    has out "sweep_x,notes,student,first_hit,bounce_x,shadow_overlap"
    has out '"class/ann/exercises.c",8,pass,pass,pass,pass,pass,pass,pass,pass,"","ann",,,'
    has out '"class/bo/exercises.c",8,pass,pass,pass,pass,pass,pass,pass,pass,"","bo",pass,pass,pass'
}

test_nothing_in_a_zip_is_written_or_followed() {
    mkdir -p work/here scratch
    hand_in ann.c
    ln -s "$SOLUTIONS" work/here/bo.c
    (cd work/here && zip -qy ../../export.zip ../../ann.c bo.c)
    rm -r ann.c work
    TMPDIR=scratch flappy 1 check export.zip --csv --only rects_hit
    same "$(marks)" "1 ann,0 bo"
    has out "bo.c is only a link"
    same "$(find . -name '*.c')" ""
}

test_a_zip_past_a_limit_or_cut_short_is_refused() {
    local deep
    deep=$(printf 'a/%.0s' {1..40})
    hand_in "$deep/exercises.c"
    zip -qr deep.zip a
    flappy 2 check deep.zip
    has err "deep.zip: too many folders inside each other"
    head -c 2000 deep.zip >cut.zip
    flappy 2 check cut.zip
    has err "cut.zip: the zip is empty, damaged or cut short"
    mkdir empty
    flappy 2 check empty
    has err "there is no student's work in it"
}

test_one_students_bad_file_costs_only_that_student() {
    hand_in class/ann.c
    head -c 300000 /dev/zero | tr '\0' ' ' >class/bo.c
    echo damaged >class/cy.zip
    cp class/ann.c exercises.c
    zip -q 1.zip exercises.c && zip -q 2.zip 1.zip && zip -q class/di.zip 2.zip
    zip -q -P secret class/ed.zip exercises.c
    zip -qr export.zip class
    flappy 1 check export.zip --csv --only rects_hit
    same "$(marks)" "1 ann,0 bo,0 cy,0 di,0 ed"
    has out "bo.c is too large"
    has out "cy.zip is damaged"
    has out "1.zip lies inside too many other zips"
    has out "exercises.c needs a password"
}

run_tests
