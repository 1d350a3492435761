// The linker sends the program's call of game_open here. In the lab, a student who flies a wrong
// rects_hit need not know the inspector's key.
#include "game/game.h"

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
bool __real_game_open(Game *game, const GameSetup *setup, Error *error);

bool __wrap_game_open(Game *game, const GameSetup *setup, Error *error) {
    static GameSetup inspecting;
    inspecting = *setup;
    inspecting.inspects_disputes = true;
    return __real_game_open(game, &inspecting, error);
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
