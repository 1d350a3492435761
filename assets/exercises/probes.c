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

static int numbers_in_shape(char type) {
    switch (type) {
    case 'P':
        return 2;
    case 'C':
        return 3;
    case 'R':
        return 4;
    default:
        return 0;
    }
}

void flappy_note(int probe, char type, double number, const void *shape) {
    double *made = note_at(notes_made++);
    made[0] = probe;
    made[1] = type;
    made[2] = number;
    for (int i = 0; i < numbers_in_shape(type); i++) {
        made[2 + i] = ((const double *)shape)[i];
    }
}

int flappy_note_comparison(int probe, int are_numbers, double left, double right, int result) {
    double *made = note_at(notes_made++);
    made[0] = probe;
    made[1] = 'b';
    made[2] = result;
    made[3] = left;
    made[4] = right;
    made[5] = are_numbers;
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
