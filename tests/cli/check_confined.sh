#!/usr/bin/env bash
# What students' code cannot do. Each attempt is aimed at a file, a socket or a process that the test
# makes, and is seen to succeed with --unconfined.
# shellcheck disable=SC2317 # run_tests calls the functions
# shellcheck source=tests/support/cli.sh
. tests/support/cli.sh

SOLUTIONS=$ROOT/docs/solutions/exercises.c
HEADERS='arpa/inet.h fcntl.h poll.h signal.h stdio.h stdlib.h sys/stat.h sys/un.h unistd.h'

# attempt PATH CODE [TOP]: a right rects_hit that runs CODE on its first call, after TOP.
attempt() {
    mkdir -p "$(dirname "$1")"
    {
        # shellcheck disable=SC2086 # a list of words
        printf '#include <%s>\n' $HEADERS
        printf '#include "exercises.h"\n%s\nstatic int calls;\n' "${3:-}"
        printf 'bool rects_hit(Rect a, Rect b) {\nif (!calls++) { %s }\n' "$2"
        echo 'return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h; }'
    } >"$1"
}

# is_refused CODE [STATUS]: it is said so, and the student who comes next still passes.
is_refused() {
    attempt class/kiwi.c "$1"
    attempt class/lime.c ''
    flappy "${2:-0}" check class --only rects_hit --csv
    has out 'That is not allowed, and was stopped.","kiwi"'
    has out '"class/lime.c",1,pass,"","lime"'
}

unconfined() {
    flappy "${1:-0}" check class/kiwi.c --only rects_hit --unconfined
}

# program NAME CODE: builds a program of the test's own, with this as its main().
program() {
    attempt "$1.c" '' "int main(int count, char **words) { $2 }"
    cc -w -I "$ROOT/assets/exercises" "$1.c" -o "$1"
}

test_a_program_cannot_read_the_teachers_files() {
    echo swordfish >secret
    is_refused "char word[20]; fputs(fgets(word, 20, fopen(\"$PWD/secret\", \"r\")), stdout); abort();" 1
    lacks out swordfish
    unconfined 1
    has out swordfish
}

test_a_program_cannot_change_the_teachers_files() {
    local code
    for code in 'fopen(FILE_, "w");' 'open(FILE_, O_ACCMODE | O_TRUNC);' 'remove(FILE_);' \
        'chmod(FILE_, 0);' 'rename(FILE_, "mine");'; do
        echo marks >book
        chmod 644 book
        is_refused "${code/FILE_/\"$PWD/book\"}"
        same "$(stat -c '%s %a' book)" '6 644'
        unconfined
        [ "$(stat -c '%s %a' book 2>&1)" != '6 644' ] || fail "$code does nothing"
    done
}

test_a_program_has_a_folder_of_its_own_and_no_environment() {
    attempt kiwi.c 'if (getenv("TOKEN") || fopen("note", "r")) abort();
        FILE *note = fopen("note", "w"); fputs("hello", note); fclose(note);'
    TOKEN=1 flappy 0 check --only rects_hit kiwi.c kiwi.c kiwi.c kiwi.c kiwi.c
    TOKEN=1 flappy 1 check --only rects_hit kiwi.c --unconfined
}

test_a_program_can_use_a_temporary_file() {
    attempt kiwi.c 'FILE *file = tmpfile(); fputc(7, file); rewind(file); if (fgetc(file) != 7) abort();'
    flappy 0 check --only rects_hit kiwi.c
    lacks out "not allowed"
}

test_a_program_cannot_spoil_what_the_next_student_is_built_with() {
    is_refused 'fopen("../ours/exercises.h", "w");'
}

test_a_program_cannot_start_another() {
    is_refused "system(\"touch $PWD/ran\");"
    is_refused "execl(\"/bin/sh\", \"sh\", \"-c\", \"touch $PWD/ran\", NULL);"
    is_refused "if (fork() == 0) _exit(creat(\"$PWD/ran\", 0600));"
    [ ! -e ran ]
    attempt class/kiwi.c "system(\"touch $PWD/ran\");"
    unconfined
    [ -e ran ]
}

test_a_program_cannot_signal_another() {
    local status=0
    sleep 60 &
    is_refused "kill($!, SIGKILL);"
    attempt class/kiwi.c "kill($!, SIGTERM);"
    unconfined
    wait $! || status=$?
    same "$status" 143
}

test_a_program_cannot_reach_a_socket() {
    local address='struct sockaddr_in at = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof at; int end = socket(AF_INET, SOCK_DGRAM, 0);'
    program listen "${address/PORT/0} char word[20] = {0}; alarm(60);
        bind(end, (void *)&at, size); getsockname(end, (void *)&at, &size);
        dprintf(1, \"%d\\n\", ntohs(at.sin_port)); read(end, word, 19); puts(word);"
    exec 3< <(./listen)
    local port heard
    read -r port <&3
    is_refused "${address/PORT/$port} sendto(end, \"confined\", 8, 0, (void *)&at, size);"
    sed -i 's/"confined", 8/"free", 4/' class/kiwi.c
    unconfined
    read -r heard <&3
    same "$heard" free
}

test_a_constructor_is_confined_too_and_no_open_file_is_inherited() {
    attempt class/kiwi.c '' "__attribute__((constructor)) static void first(void) {
        creat(\"$PWD/ran\", 0600); write(7, \"x\", 1); }"
    flappy 0 check class --only rects_hit 7>open
    [ ! -e ran ]
    [ ! -s open ]
    unconfined 7>open
    [ -e ran ]
    [ -s open ]
}

test_the_compiler_reads_only_the_students_own_headers() {
    local top
    attempt class/lime.c '' '#error swordfish'
    echo '#error swordfish' >secret.h
    ln -s ../secret.h class/alias.h
    for top in '#include "lime.c"' '#include "alias.h"' "#include \"$PWD/secret.h\""; do
        attempt class/kiwi.c '' "$top"
        flappy 1 check class/kiwi.c --only rects_hit
        lacks err swordfish
        has err 'That file is not allowed'
    done
    unconfined 1
    has err swordfish
}

test_the_assembler_cannot_read_the_teachers_files() {
    echo swordfish >secret
    attempt class/kiwi.c 'extern char taken[]; puts(taken); abort();' \
        "asm(\".data; taken: .incbin \\\"$PWD/secret\\\"; .byte 0; .text\");"
    flappy 1 check class --only rects_hit
    has out compile-error
    lacks out swordfish
    unconfined 1
    has out swordfish
}

test_a_link_in_a_folder_is_not_followed() {
    mkdir class
    cp "$SOLUTIONS" class/lime.c
    ln -s lime.c class/kiwi.c
    flappy 1 check class --only rects_hit --csv
    has out '"class/kiwi.c",0,compile-error,"Nothing usable was handed in. kiwi.c is only a link."'
}

test_a_compiler_that_cannot_link_is_an_error_and_not_a_class_of_zeros() {
    attempt class/kiwi.c ''
    attempt class/lime.c ''
    echo 'int needed;' | cc -c -x c - -o needed.o
    printf '#!/bin/sh\ncase $* in *" -c "*) exec cc "$@" ;; esac\nexec cc "$@" %s\n' "$PWD/needed.o" >odd
    chmod +x odd
    CC=./odd flappy 1 check class --only rects_hit --csv
    same "$(cat out)" ''
    has err "the compiler './odd' does not work"
    CC=./odd flappy 0 check class --only rects_hit --unconfined
}

test_without_landlock_one_file_is_checked_and_a_class_is_refused() {
    cat >old_kernel.c <<'END'
#include <errno.h>
#include <seccomp.h>
#include <unistd.h>
int main(int count, char **words) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset), 0);
    words[0] = REAL;
    return seccomp_load(filter) || execv(REAL, words);
}
END
    cc -DREAL="\"$FLAPPY\"" old_kernel.c -o old_kernel -lseccomp
    attempt class/kiwi.c ''
    local FLAPPY=./old_kernel
    flappy 0 check class/kiwi.c --only rects_hit
    flappy 2 check class/kiwi.c class/kiwi.c
    flappy 2 check class
    has err 'flappy-lab.html'
    has err '--unconfined'
    flappy 0 check class --only rects_hit --unconfined
}

# At the lowest priority, beside a loop on its one processor, a call that needs a thirtieth of a
# second is kept waiting for two.
test_a_mark_does_not_depend_on_how_busy_the_machine_is() {
    local core status=0
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    attempt kiwi.c "nice(19); fclose(fopen(\"$PWD/started\", \"w\"));
        clock_t start = clock(); while (clock() - start < CLOCKS_PER_SEC / 30) {}
        remove(\"$PWD/started\");" '#include <time.h>'
    program spin 'alarm(60); while (access("started", F_OK)) usleep(500);
        signal(SIGALRM, _exit); alarm(2); while (!access("started", F_OK)) {}'
    taskset -c "$core" ./spin &
    taskset -c "$core" "$FLAPPY" check kiwi.c --only rects_hit --unconfined >out || status=$?
    wait
    same "$status $(tail -n 1 out)" '0 1 of 1 pass.'
}

run_tests
