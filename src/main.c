#include "cli/command.h"
#include "platform/os.h"

static int run(int argc, char **argv) {
    return (int)command_main(argc, argv);
}

int main(int argc, char **argv) {
    return os_run_program(run, argc, argv);
}
