// The player's own settings: where they come from, and how they are kept. They start as flappy.ini,
// a mode and --set make them. The tuner changes them, and can save them to the file or as a mode.
#ifndef GAME_TUNING_H
#define GAME_TUNING_H

#include "game/match.h"
#include "store/config.h"
#include "store/modes.h"

typedef struct {
    Config config;
    Modes modes;
    Phrase chosen;      // the name of the mode that was chosen; empty for none
    bool is_new_choice; // the options have yet to hear of it
    Mode offered;       // a friend's, which is not among the modes; its name is empty for none
    Notice problem;     // while the file is broken
} Tuning;

// Applies any edit that has been made to the file. True if there is news.
bool tuning_follow_file(Tuning *tuning, Match *match);

// The mode that has exactly these settings, or -1.
int tuning_mode_of(const Tuning *tuning, const Settings *settings);

// Whether they are the offered mode's, and no other's.
bool tuning_is_offered(const Tuning *tuning, const Settings *settings);

// Whether they are a mode's, the offered one's or the file's.
bool tuning_is_saved(const Tuning *tuning, const Settings *settings);

// Their mode's name, or else "flappy.ini" or "unsaved".
const char *tuning_name_of(const Tuning *tuning, const Settings *settings);

// The same, but for unsaved settings it says what they are: "moon, gap 120".
Phrase tuning_describe(const Tuning *tuning, const Settings *settings);

// Here and below, the mode -1 stands for the file's settings.
Settings tuning_settings_of(const Tuning *tuning, int mode);

// The modes that the player chooses among.
typedef struct {
    int modes[MAX_MODES + 1];
    int count;
    int current; // the place of the one in force, or -1
} ModeMenu;

ModeMenu tuning_mode_menu(const Tuning *tuning, const Match *match);

// Puts exactly this mode's settings in force.
void tuning_choose_mode(Tuning *tuning, Match *match, int mode);

// The same for the player's own choice from the menu, which first keeps any unsaved settings.
void tuning_pick_mode(Tuning *tuning, Match *match, int mode);

// Moves through the menu, round and round.
void tuning_change_mode(Tuning *tuning, Match *match, int by);

// Call it before these settings are dropped. Unless they are a mode's or the file's, it saves them
// as a new mode, says so in the news, and returns true.
bool tuning_keep(Tuning *tuning, Match *match, Settings settings);

// Call it on quitting. Settings that were tuned are kept, and become the mode to come back to.
void tuning_close(Tuning *tuning, Match *match);

// These say in the news how they went.
void tuning_save(Tuning *tuning, Match *match);
void tuning_remove_mode(Tuning *tuning, Match *match, Mode mode);

// Saves the settings in force as a mode.
bool tuning_save_as(Tuning *tuning, Match *match, ModeChange change, Phrase name, Error *error);

// In a page that a link opened, keeps the address a link to these settings.
void tuning_show_in_address(const Tuning *tuning, const Settings *settings);

#endif
