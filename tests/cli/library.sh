#!/usr/bin/env bash
# The collision code as others take it: linked from libcollide.a, or copied from a lesson.
. tests/support/cli.sh

BUILT=$(dirname "$FLAPPY")

test_every_name_in_the_library_begins_with_collide() {
    nm -g --defined-only "$BUILT/libcollide.a" | awk 'NF == 3 { print $3 }' >names
    has names collide_rect_rect
    # Names that begin with two underscores are the compiler's.
    same "$(grep -Eiv '^(_?collide_|__)' names)" ""
}

test_a_program_with_tests_of_its_own_links_the_whole_library() {
    flappy 0 exercises .
    cat >main.c <<'EOF'
#include "exercises.h"
#include <collide/collide.h>
int aabb_hit = 1, circle_rect_hit = 2;
int main(void) {
    return !collide_point_point((CollidePoint){1, 2}, (CollidePoint){aabb_hit, circle_rect_hit}, 0);
}
EOF
    cc -I"$ROOT/include" -I"$ROOT/src" main.c exercises.c "$ROOT"/src/collide/*/*.c -lm -o own
    ./own
}

test_each_plain_listing_compiles_when_pasted_into_the_exercises() {
    flappy 0 exercises .
    awk '/^@/ { close(file); file = sub(/\.c$/, ".listing", $1) ? substr($1, 2) : ""; next }
        file { print >file }' "$BUILT/listings/functions.txt"
    has wall_snap.listing 'wall.x - box.w'
    has circle_rect_hit.listing 'static double clamp('
    for listing in *.listing; do
        cat exercises.c "$listing" >"$listing.c"
    done
    cc -std=c11 -Wpedantic -Werror -fsyntax-only ./*.listing.c
}

run_tests
