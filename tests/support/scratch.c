#include "support/scratch.h"

#include "platform/process.h"
#include "support/unit.h"

Path scratch_folder(void) {
    Path folder;
    assert_true(folder_make_temporary(&folder));
    return folder;
}

void scratch_write(Path path, const char *text) {
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

const char *scratch_read(Path path) {
    static char text[1 << 16];
    FILE *file = fopen(path.text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

int scratch_best(const char *folder, const Settings *settings) {
    Scores *scores = scores_open(folder);
    int best = scores_best(scores, settings);
    scores_close(scores);
    return best;
}

SaveResult scratch_submit(const char *folder, const Replay *run, Error *error) {
    Scores *scores = scores_open(folder);
    SaveResult result = scores_submit(scores, run, "custom", error);
    scores_close(scores);
    return result;
}
