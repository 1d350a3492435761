#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for O_PATH and syscall
#include "platform/linux/file_rules.h"

#include "base/array.h"

#include <fcntl.h>
#include <glob.h>
#include <linux/landlock.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Landlock's rights. Its first version has all up to MAKE_SYM, and its third adds TRUNCATE, which
// Debian 12's headers may lack.
enum {
    FIRST_RIGHTS = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    TRUNCATE = 1 << 14,
    VERSION_WITH_TRUNCATE = 3,
    FILE_RIGHTS = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                  LANDLOCK_ACCESS_FS_WRITE_FILE | TRUNCATE,
    READ_AND_RUN =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE,
    READ_AND_WRITE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR |
                     LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                     LANDLOCK_ACCESS_FS_REMOVE_FILE | TRUNCATE,
};

// The system's files are only these, and not all of /usr or /etc, which may hold a class's work or
// the machine's secrets.
static const char *const SYSTEM_PREFIXES[] = {"/", "/usr", "/usr/local"};
static const char *const SYSTEM_FILES[] = {
    "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/localtime",
    "/etc/clang",       "/dev/urandom",    "/nix/store"};

// What is needed of a prefix such as /usr. A compiler may keep a C library of its own there, in a
// folder such as x86_64-conda-linux-gnu.
static const char *const LIBRARY_FOLDERS[] = {"lib", "lib32", "lib64", "*-linux-gnu*", NULL};
static const char *const COMPILER_FOLDERS[] = {"bin", "libexec", "include", NULL};

typedef struct {
    int descriptor;
    unsigned known_rights;
    bool is_compiler;
} Ruleset;

static long landlock_version(void) {
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool file_rules_are_supported(void) {
    return landlock_version() > 0;
}

// What is not there, or cannot be added, stays forbidden.
static void allow(const Ruleset *rules, const char *path, unsigned rights) {
    int place = open(path, O_PATH | O_CLOEXEC);
    if (place < 0) {
        return;
    }
    struct stat status;
    if (fstat(place, &status) == 0 && !S_ISDIR(status.st_mode)) {
        rights &= FILE_RIGHTS;
    }
    struct landlock_path_beneath_attr rule = {rights & rules->known_rights, place};
    syscall(SYS_landlock_add_rule, rules->descriptor, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(place);
}

static void allow_folders(const Ruleset *rules, const char *prefix, const char *const *patterns) {
    for (; *patterns; patterns++) {
        glob_t found = {0};
        glob(path_join(prefix, *patterns).text, GLOB_NOSORT, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            allow(rules, found.gl_pathv[i], READ_AND_RUN);
        }
        globfree(&found);
    }
}

static void allow_prefix(const Ruleset *rules, const char *prefix) {
    allow_folders(rules, prefix, LIBRARY_FOLDERS);
    if (rules->is_compiler) {
        allow_folders(rules, prefix, COMPILER_FOLDERS);
    }
}

// A program at PREFIX/bin/NAME needs what was installed with it.
static void allow_installed(const Ruleset *rules, const char *program) {
    char *real = realpath(program, NULL);
    if (!real || path_kind(real) != PATH_IS_FILE) {
        free(real);
        return;
    }
    if (rules->is_compiler) {
        allow(rules, real, READ_AND_RUN);
    }
    *strrchr(real, '/') = '\0';
    if (strcmp(path_name(real), "bin") == 0) {
        allow_prefix(rules, path_join(real, "..").text);
    }
    free(real);
}

static void allow_tool(const Ruleset *rules, const char *tool) {
    if (strchr(tool, '/')) {
        allow_installed(rules, tool);
        return;
    }
    Path search = path_join("", getenv("PATH") ? getenv("PATH") : "");
    char *rest = search.text;
    for (const char *folder; (folder = strsep(&rest, ":"));) {
        Path program = path_join(folder, tool);
        if (access(program.text, X_OK) == 0) {
            allow_installed(rules, program.text);
            return;
        }
    }
}

int file_rules_make(const Confinement *confinement, const char *scratch) {
    Ruleset rules = {.known_rights = FIRST_RIGHTS, .is_compiler = confinement->is_compiler};
    if (landlock_version() >= VERSION_WITH_TRUNCATE) {
        rules.known_rights |= TRUNCATE;
    }
    struct landlock_ruleset_attr forbidden = {.handled_access_fs = rules.known_rights};
    rules.descriptor = (int)syscall(SYS_landlock_create_ruleset, &forbidden, sizeof forbidden, 0);
    if (rules.descriptor < 0) {
        return -1;
    }
    for (int i = 0; i < COUNT_OF(SYSTEM_PREFIXES); i++) {
        allow_prefix(&rules, SYSTEM_PREFIXES[i]);
    }
    for (int i = 0; i < COUNT_OF(SYSTEM_FILES); i++) {
        allow(&rules, SYSTEM_FILES[i], READ_AND_RUN);
    }
    for (const char *const *tool = confinement->tools; *tool; tool++) {
        allow_tool(&rules, *tool);
    }
    for (const char *const *path = confinement->readable; *path; path++) {
        allow(&rules, *path, READ_AND_RUN);
    }
    allow(&rules, "/dev/null", READ_AND_WRITE);
    allow(&rules, scratch, READ_AND_WRITE);
    return rules.descriptor;
}

bool file_rules_apply(int rules) {
    return syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}
