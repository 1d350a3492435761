// The run as it should look right now, for the screens that show it.
#ifndef GAME_STAGE_H
#define GAME_STAGE_H

#include "game/game.h"

// The world to draw: between two ticks while it moves, at the contact once it has crashed, and at
// the chosen tick in the inspector.
World stage_world(const Game *game);
const Settings *stage_settings(const Game *game);

// The pipes, the ghost, the bird, and the hitboxes if they are wanted.
void stage_draw(const Game *game, Canvas *canvas);

// What would make the next step practice, or NULL.
const char *stage_aid(const Game *game);

// Says under the grass what kind of run this is, unless it is an ordinary one.
void stage_draw_status(const Game *game, Canvas *canvas);

// "Tick 12": the latest step, numbered as --flaps and --trace number them.
Phrase stage_tick_name(const World *world);

// Plays the sounds of whatever has happened since `before`.
void stage_play_sounds(const Game *game, const World *before);

// Moves the ground along while no run is under way.
void stage_drift(Game *game, double elapsed);

// The rise and fall of a bird that is waiting.
double stage_bob(const Game *game);

#endif
