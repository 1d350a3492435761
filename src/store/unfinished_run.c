#include "store/unfinished_run.h"

static int SDLCALL write_copy(void *context) {
    UnfinishedRun *unfinished = context;
    Error ignored;
    replay_queue_save(&unfinished->copy, unfinished->folder.text, &ignored);
    replay_queue_clear(&unfinished->copy);
    SDL_AtomicSet(&unfinished->is_writing, false);
    return 0;
}

bool unfinished_run_save(UnfinishedRun *unfinished, const char *folder, const char *best_file,
                         const Replay *run) {
    if (SDL_AtomicGet(&unfinished->is_writing)) {
        return false;
    }
    unfinished_run_wait(unfinished);
    Error ignored;
    replay_queue_add(&unfinished->copy, text_format(REPLAY_UNFINISHED "%s", best_file).text, run,
                     &ignored);
    unfinished->folder = path_join(folder, "");
    SDL_AtomicSet(&unfinished->is_writing, true);
    unfinished->thread = SDL_CreateThread(write_copy, "save", unfinished);
    if (!unfinished->thread) {
        write_copy(unfinished); // a page has no threads, and no disk to wait for
    }
    return true;
}

void unfinished_run_wait(UnfinishedRun *unfinished) {
    SDL_WaitThread(unfinished->thread, NULL);
    unfinished->thread = NULL;
}
