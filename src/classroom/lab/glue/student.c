// A student's code in a web page, where the game has no compiler. The lab has compiled the file
// already, and frame.js passes each question on to it.
#include "classroom/checker/student.h"

#include <emscripten.h>

struct Student {
    char unused; // the page has all the state
};

// Gives 1 for a hit and 0 for a miss. Or it gives -1, and writes why.
// clang-format off
EM_JS(int, page_rects_hit, (const double *rects, char *problem, int room), {
    const answer = Module.rectsHit(HEAPF64.slice(rects / 8, rects / 8 + 8));
    if (typeof answer === "boolean") {
        return answer ? 1 : 0;
    }
    stringToUTF8(answer, problem, room);
    return -1;
})
// clang-format on

Student *student_open(const char *path, Error *error) {
    static Student student;
    (void)path;
    (void)error;
    return &student;
}

bool student_can_compile(void) {
    return true;
}

// The file cannot be edited while the game is open.
StudentNews student_poll(Student *student, Error *error) {
    (void)student;
    (void)error;
    return STUDENT_SAME;
}

bool student_rects_hit(Student *student, CollideRect a, CollideRect b, bool *hit, Error *error) {
    (void)student;
    const double rects[] = {a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h};
    int answer = page_rects_hit(rects, error->message, (int)sizeof error->message);
    *hit = answer > 0;
    return answer >= 0;
}

void student_close(Student *student) {
    (void)student;
}
