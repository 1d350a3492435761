#include "platform/process.h"

#include <stdatomic.h>
#include <windows.h>

// Windows calls the handler on a thread of its own, and passes it nothing of ours.
static atomic_bool interrupted;

static BOOL WINAPI note_interrupt(DWORD event) {
    enum { MILLISECONDS_TO_TIDY = 3000 };
    interrupted = true;
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(MILLISECONDS_TO_TIDY); // the program is ended as soon as this returns
    }
    return TRUE;
}

void process_hold_interrupts(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool process_interrupted(void) {
    return interrupted;
}

void process_release_interrupts(void) {
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (interrupted) {
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}
