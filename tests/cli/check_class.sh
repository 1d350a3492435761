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
        same "$(head -n 1 err)" "$path: 4 students, read as Moodle's export."
    done
}

test_the_report_has_a_page_for_each_student_and_a_spreadsheet_for_excel() {
    moodle_class
    for _ in first again; do
        flappy 1 check class --csv --only rects_hit --report class/report
    done
    same "$(cd class/report && LC_ALL=C && echo ./*)" "./001-ann.html ./002-bo.html ./003-zoë-müller.html \
./004-zoë-müller.html ./feedback.zip ./index.html ./marks-semicolon.csv ./marks.csv ./moodle.csv"
    has class/report/marks-semicolon.csv 'file;passed;rects_hit;notes;student'
    has class/report/marks-semicolon.csv 'exercises.txt";1;pass;"";"Ann"'
    has class/report/index.html "work.pdf</code> is not a C file."
    lacks class/report/003-zoë-müller.html "flappy lesson"
    { printf '\357\273\277' && cat out; } | cmp - class/report/marks.csv
    has class/report/index.html "<tr><th scope=row>wrong shape<td>1<td>"
    has class/report/index.html "href='003-zoë-müller.html#rects_hit'"
    has class/report/index.html "Zoë Müller</a><small>class/Zoë Müller_"
    lacks class/report/index.html "Ann</a><small>"
    has class/report/003-zoë-müller.html "<svg role=img"
    has class/report/003-zoë-müller.html "class=faulty>    bool across = a.x &#60;= b.x + a.w"
    lacks class/report/004-zoë-müller.html "<svg"
}

test_marks_go_back_to_moodle() {
    moodle_class
    flappy 1 check class --only point_in_rect,rects_hit --report report
    same "$(cat report/moodle.csv)" 'Identifier,Full name,Grade,Last modified (grade)
Participant 13,"Ann",2,
Participant 14,"Bo",0,
Participant 11,"Zoë Müller",1,
Participant 12,"Zoë Müller",2,'
    has report/index.html "Upload grading worksheet"
    # The pages are not packed, so the zip holds them as they are.
    has report/feedback.zip "Zoë Müller_11_assignsubmission_file_/feedback.html<!doctype html>"
    has report/feedback.zip "Zoë Müller_12_assignsubmission_file/feedback.html<!doctype html>"
    [ ! -e report/canvas.csv ]
}

test_marks_go_back_to_canvas() {
    hand_in class/greenkiwi_LATE_71_900_exercises.c
    hand_in class/=lime_72_901_exercises.c 's/^bool rects_hit.*/& return TODO;/'
    flappy 1 check class --only rects_hit --report report
    same "$(cat report/canvas.csv)" "Student,ID,SIS User ID,SIS Login ID,Section,Flappy exercises
\"'=lime\",72,,,,0
\"greenkiwi\",71,,,,1"
    has report/index.html "<a href=canvas.csv>"
    [ ! -e report/moodle.csv ]
}

test_a_later_upload_to_canvas_replaces_only_a_file_of_its_own_name() {
    local less='s/^double sweep_x/double other/'
    hand_in class/kiwi_1_881_exercises.c
    hand_in class/kiwi_1_882_test.c "$less"
    hand_in class/kiwi_1_884_exercises_old.c
    hand_in class/lime_2_885_exercises.c
    hand_in class/lime_2_886_exercises-1.c "$less"
    flappy 0 check class --only rects_hit --csv
    has out "kiwi_1_881_exercises.c was marked"
    has out "lime_2_886_exercises-1.c was marked"
}

test_the_note_says_when_the_latest_attempt_cannot_be_told() {
    hand_in "class/61-902 - Kiwi - 30 octobre 2026 0945/exercises.c"
    hand_in "class/61-902 - Kiwi - 3 novembre 2026 1310/exercises.c"
    hand_in "class/62-902 - Lime - 30 October 2026 0945/exercises.c"
    hand_in "class/62-902 - Lime - 3 November 2026 1310/exercises.c"
    flappy 0 check class --only rects_hit --csv
    has out 'the latest could not be told.","Kiwi"'
    has out '1310/exercises.c was marked.","Lime"'
}

test_a_student_in_two_exports_is_pointed_out() {
    hand_in first/Kiwi_1_assignsubmission_file_/exercises.c
    hand_in first/Lime_2_assignsubmission_file_/exercises.c
    hand_in second/Kiwi_1_assignsubmission_file_/exercises.c
    hand_in second/Lime_3_assignsubmission_file_/exercises.c
    flappy 0 check first second --only rects_hit --report report
    has err "Kiwi is in an earlier export too"
    has report/index.html "Kiwi is in an earlier export too"
    lacks err "Lime is in"
}

test_a_report_replaces_the_last_one_and_nothing_else() {
    local own
    hand_in first/Kiwi_1_assignsubmission_file_/exercises.c
    hand_in second/lime.c
    for own in index.html marks.csv 001-lime.html; do
        mkdir "in-$own" && echo mine >"in-$own/$own"
        flappy 2 check second --report "in-$own"
        has err "$own would be overwritten"
        same "$(cat "in-$own"/*)" mine
    done
    flappy 0 check first --only rects_hit --report report
    echo mine >report/002-own.html
    flappy 0 check second --only rects_hit --report report
    same "$(cd report && LC_ALL=C && echo *)" "001-lime.html 002-own.html index.html marks-semicolon.csv marks.csv"
    echo 'kiwi,1' >>report/marks.csv
    flappy 2 check first --report report
    has err "marks.csv has been changed"
    has report/marks.csv kiwi,1
}

test_the_index_points_out_the_same_wrong_code_and_not_the_same_right_code() {
    local wrong='s/^bool rects_hit.*/& abort();/'
    hand_in class/kiwi.c "$wrong"
    hand_in class/lime.c "$wrong; s|//.*||; s/^ *//; 1i /* mine */"
    hand_in class/fig.c "$wrong; s/across/sideways/"
    hand_in class/plum.c
    hand_in class/pear.c
    flappy 1 check class --only rects_hit --report report
    same "$(sed -n '/class=alike/,/<.ul>/s/<[^>]*>//gp' report/index.html | xargs)" "kiwi, lime: wrong in rects_hit"
}

test_zips_with_zip64_fields_are_read() {
    local size
    hand_in class/kiwi.c
    hand_in class/lime.c
    zip -qr -fz export.zip class
    flappy 0 check export.zip --csv --only rects_hit
    same "$(marks)" "1 kiwi,1 lime"
    # As from OneDrive: the number of disks, just before the last 22 bytes, is 0.
    size=$(wc -c <export.zip)
    same "$(od -An -tx1 -j $((size - 26)) -N 1 export.zip)" " 01"
    printf '\0' | dd of=export.zip bs=1 seek=$((size - 26)) conv=notrunc status=none
    flappy 0 check export.zip --csv --only rects_hit
    same "$(marks)" "1 kiwi,1 lime"
}

# In Shift-JIS, the second byte of a letter may be a backslash.
test_names_in_a_local_code_page_get_a_row_each() {
    local name
    for name in $'\x94\x5c\x93\x63' $'\x94\x5c\x8e\x52' $'\x8e\x52\x93\x63'; do
        hand_in "class/$name/exercises.c"
    done
    LC_ALL=C zip -qr export.zip class
    flappy 0 check export.zip --csv --only rects_hit
    same "$(marks)" '1 ÄRôc,1 ö\ÄR,1 ö\ôc'
}

test_a_zip_that_cannot_be_read_is_an_error_and_not_a_class_of_zeros() {
    hand_in class/kiwi.c
    hand_in class/lime.c
    mkdir outer
    zip -qr -P secret outer/locked.zip class
    flappy 2 check outer/locked.zip --csv
    has err "needs a password"
    flappy 2 check outer --csv
    has err "needs a password"
    zip -qr0 export.zip class
    sed -i '0,/One way/s//one way/' export.zip
    flappy 2 check export.zip --csv
    has err "is damaged"
    same "$(cat out)" ""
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
    sed 's/"extra.h"/"exercises.h"/; /^double shadow_overlap/,$d' "$ROOT/docs/solutions/extra.c" >class/bo/extra.c
    flappy 1 check class --csv
    has out "sweep_x,notes,student,first_hit,bounce_x,shadow_overlap"
    has out '"class/ann/exercises.c",8,pass,pass,pass,pass,pass,pass,pass,pass,"","ann",,,'
    has out '"class/bo/exercises.c",8,pass,pass,pass,pass,pass,pass,pass,pass,"","bo",pass,pass,todo'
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
