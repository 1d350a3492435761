// Keeps what the probes of probes.h note, until src/classroom/checker/c/tracer.c asks for it.
// It is a part of the support, and so needs no library.

// MAX_STEPS and LAST_STEPS of src/classroom/checker/trace.h.
enum { FIRST_NOTES = 64, LAST_NOTES = 12 };

// A note is the probe, the type, and up to four numbers. A comparison's numbers are its result, its
// two sides, and whether those are known.
enum { NOTE_SIZE = 6 };

// The first notes, and then a ring of the latest.
static double notes[FIRST_NOTES + LAST_NOTES][NOTE_SIZE];
static int notes_made;

static double *note_at(int index) {
    return notes[index < FIRST_NOTES ? index : FIRST_NOTES + (index - FIRST_NOTES) % LAST_NOTES];
}

static double number_in(char type, const void *value, int index) {
    switch (type) {
    case 'b':
        return *(const _Bool *)value;
    case 'i':
        return *(const int *)value;
    case 'l':
        return (double)*(const long *)value;
    case 'f':
        return (double)*(const float *)value;
    case '?':
        return 0;
    default:
        return ((const double *)value)[index];
    }
}

static int numbers_in(char type) {
    switch (type) {
    case 'P':
        return 2;
    case 'C':
        return 3;
    case 'R':
        return 4;
    default:
        return 1;
    }
}

void flappy_note(int probe, char type, const void *value) {
    double *made = note_at(notes_made++);
    made[0] = probe;
    made[1] = type;
    for (int i = 0; i < numbers_in(type); i++) {
        made[2 + i] = number_in(type, value, i);
    }
}

int flappy_note_comparison(int probe, char left_type, const void *left, char right_type,
                           const void *right, int result) {
    double *made = note_at(notes_made++);
    made[0] = probe;
    made[1] = 'b';
    made[2] = result;
    made[3] = number_in(left_type, left, 0);
    made[4] = number_in(right_type, right, 0);
    made[5] = left_type != '?' && right_type != '?';
    return result;
}

// Number 0 is how many notes were made. The numbers of those that were kept follow, in order.
double flappy_noted(int number) {
    if (number == 0) {
        return notes_made;
    }
    int index = (number - 1) / NOTE_SIZE;
    if (index >= FIRST_NOTES && notes_made > FIRST_NOTES + LAST_NOTES) {
        index += notes_made - FIRST_NOTES - LAST_NOTES;
    }
    return note_at(index)[(number - 1) % NOTE_SIZE];
}
