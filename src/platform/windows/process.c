#include "platform/process.h"

#include "base/array.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/windows/command_line.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_BYTES = 65536 };

struct Process {
    HANDLE handle;
    HANDLE job;           // holds it and all that it starts; they die with us
    HANDLE input, output; // our ends of its pipes
    double started;
};

static void close_handle(HANDLE handle) {
    if (handle && handle != INVALID_HANDLE_VALUE) {
        CloseHandle(handle);
    }
}

static void process_free(Process *process) {
    HANDLE handles[] = {process->handle, process->job, process->input, process->output};
    for (int i = 0; i < COUNT_OF(handles); i++) {
        close_handle(handles[i]);
    }
    free(process);
}

static bool open_job(Process *process, int mib) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_PROCESS_MEMORY,
        .ProcessMemoryLimit = (SIZE_T)mib << 20,
    };
    process->job = CreateJobObjectW(NULL, NULL);
    return process->job && SetInformationJobObject(process->job, JobObjectExtendedLimitInformation,
                                                   &limits, sizeof limits);
}

// The output's pipe has a name because only that kind can be read with a time limit.
static bool open_pipes(Process *process, STARTUPINFOW *child) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    Phrase name = text_format("\\\\.\\pipe\\flappy-%lu-%p", GetCurrentProcessId(), (void *)process);
    DWORD access = PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    process->output = CreateNamedPipeA(name.text, access, 0, 1, 0, PIPE_BYTES, 0, NULL);
    if (process->output == INVALID_HANDLE_VALUE) {
        return false;
    }
    child->hStdOutput = child->hStdError =
        CreateFileA(name.text, GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
    DWORD never_wait = PIPE_NOWAIT;
    return child->hStdOutput != INVALID_HANDLE_VALUE &&
           CreatePipe(&child->hStdInput, &process->input, &inherited, PIPE_BYTES) &&
           SetHandleInformation(process->input, HANDLE_FLAG_INHERIT, 0) &&
           SetNamedPipeHandleState(process->input, &never_wait, NULL, NULL);
}

// A child inherits our environment, so TMP is changed for just as long as it takes to start one.
static bool launch(Process *process, CommandLine *command, STARTUPINFOW *child, const char *folder,
                   const char *scratch) {
    Wide usual;
    bool has_usual = GetEnvironmentVariableW(L"TMP", usual.text, WIDE_LENGTH) > 0;
    SetEnvironmentVariableW(L"TMP", wide_from(scratch).text);
    SetEnvironmentVariableW(L"LC_ALL", L"C"); // we do not read it ourselves
    UINT usual_mode = SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    PROCESS_INFORMATION made;
    bool started = succeeded(CreateProcessW(command->program.text, command->line.text, NULL, NULL,
                                            TRUE, CREATE_NO_WINDOW | CREATE_SUSPENDED, NULL,
                                            wide_from(folder ? folder : ".").text, child, &made));
    SetErrorMode(usual_mode);
    SetEnvironmentVariableW(L"TMP", has_usual ? usual.text : NULL);
    if (started) {
        process->handle = made.hProcess;
        AssignProcessToJobObject(process->job, made.hProcess);
        ResumeThread(made.hThread);
        CloseHandle(made.hThread);
    }
    return started;
}

static Process *start(const char *const *argv, const char *folder, const char *scratch, int mib) {
    CommandLine command;
    Process *process = command_line_make(argv, folder, &command) ? malloc(sizeof *process) : NULL;
    if (!process) {
        return NULL;
    }
    *process = (Process){.started = clock_now()};
    STARTUPINFOW child = {.cb = sizeof child, .dwFlags = STARTF_USESTDHANDLES};
    bool started = succeeded(open_job(process, mib) && open_pipes(process, &child)) &&
                   launch(process, &command, &child, folder, scratch);
    close_handle(child.hStdInput);
    close_handle(child.hStdOutput);
    if (!started) {
        process_free(process);
    }
    return started ? process : NULL;
}

bool process_can_confine(void) {
    return false;
}

// One at a time, or a child would inherit the pipes that another thread is still setting up.
Process *process_start(const char *const *argv, const char *folder, const char *scratch, int mib,
                       const Confinement *confinement) {
    (void)confinement;
    static SRWLOCK lock = SRWLOCK_INIT;
    AcquireSRWLockExclusive(&lock);
    Process *process = start(argv, folder, scratch, mib);
    ReleaseSRWLockExclusive(&lock);
    return process;
}

void process_write(Process *process, const char *text) {
    DWORD written;
    WriteFile(process->input, text, (DWORD)strlen(text), &written, NULL);
}

// Gives up early if the process ends.
static int read_within(const Process *process, char *bytes, int size, DWORD milliseconds) {
    OVERLAPPED reading = {0};
    DWORD count = 0;
    if (ReadFile(process->output, bytes, (DWORD)size, NULL, &reading) ||
        GetLastError() == ERROR_IO_PENDING) {
        HANDLE news[] = {process->output, process->handle};
        WaitForMultipleObjects(COUNT_OF(news), news, FALSE, milliseconds);
        CancelIo(process->output);
        GetOverlappedResult(process->output, &reading, &count, TRUE);
    } else {
        WaitForSingleObject(process->handle, milliseconds); // its output is closed
    }
    return (int)count;
}

int process_read(Process *process, char *bytes, int size, double seconds) {
    int count = read_within(process, bytes, size, (DWORD)(seconds * 1000));
    if (count == 0 && WaitForSingleObject(process->handle, 0) == WAIT_OBJECT_0) {
        count = read_within(process, bytes, size, 0); // what it wrote at the last moment
        return count > 0 ? count : PROCESS_ENDED;
    }
    return count;
}

static double seconds_in(FILETIME time) {
    const double ticks_per_second = 1e7;
    return ((double)time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / ticks_per_second;
}

ProcessAge process_age(const Process *process) {
    double wall = clock_now() - process->started;
    FILETIME created, exited, kernel, user;
    bool known = GetProcessTimes(process->handle, &created, &exited, &kernel, &user);
    return (ProcessAge){wall, known ? seconds_in(kernel) + seconds_in(user) : wall};
}

static ProcessEnd end_of(DWORD code) {
    const DWORD abort_in_msvcrt = 3;
    const DWORD first_exception = 0xC0000000;
    const DWORD last_exception = 0xC000FFFF;
    if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW) {
        return (ProcessEnd){PROCESS_BAD_MEMORY, 0};
    }
    if (code == EXCEPTION_INT_DIVIDE_BY_ZERO || code == EXCEPTION_INT_OVERFLOW) {
        return (ProcessEnd){PROCESS_BAD_DIVISION, 0};
    }
    if (code == abort_in_msvcrt || code == STATUS_STACK_BUFFER_OVERRUN) { // abort in the newer UCRT
        return (ProcessEnd){PROCESS_ABORTED, 0};
    }
    return code >= first_exception && code <= last_exception
               ? (ProcessEnd){PROCESS_KILLED, 0}
               : (ProcessEnd){PROCESS_EXITED, (int)code};
}

ProcessEnd process_stop(Process *process) {
    DWORD code = STATUS_CONTROL_C_EXIT;
    TerminateJobObject(process->job, code);
    TerminateProcess(process->handle, code); // in case it could not join the job
    WaitForSingleObject(process->handle, INFINITE);
    GetExitCodeProcess(process->handle, &code);
    process_free(process);
    return end_of(code);
}
