// Every constant that the step reads, and the one table that describes them. The table drives
// the INI file, --set, the tuner, replays, the scores file and the manual.
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "base/text.h"

typedef enum { METHOD_DISCRETE, METHOD_SWEPT } Method;
typedef enum { SHAPE_BOX, SHAPE_CIRCLE, SHAPE_PIXEL } Shape;

typedef struct {
    double tick_rate;
    double gravity, flap_speed, max_fall_speed;
    double speed, acceleration, max_speed, gap, width, spacing, seconds_apart;
    double gap_shrink, min_gap, sway, sway_seconds;
    double inset;
    int edges;  // a CollideEdges
    int method; // a Method
    int shape;  // a Shape
} Settings;

// A number, or a choice among words; a choice's value is the place of its word.
typedef struct {
    const char *name; // "section.key"
    const char *unit;
    const char *help;
    double initial, min, max;
    double step;              // one press of an arrow in the tuner
    const char *const *words; // NULL for a number
    size_t offset;            // of its field in Settings
} Setting;

extern const Setting SETTINGS[];
extern const int SETTING_COUNT;

// The length for an array with a place for each setting. No field is smaller than an int.
enum { MAX_SETTINGS = sizeof(Settings) / sizeof(int) };

#define MAX_PIPE_SPEED 20000.0

Settings settings_default(void);
bool settings_equal(const Settings *a, const Settings *b);

// Settings are numbered by their place in the table.
double settings_get(const Settings *settings, int index);
void settings_put(Settings *settings, int index, double value);

// Returns the setting's number, or -1 with a message that offers the nearest name.
int setting_find(const char *name, Error *error);
bool setting_parse(const Setting *setting, const char *text, double *value, Error *error);

// Reads "section.key=value".
bool setting_parse_pair(const char *text, int *index, double *value, Error *error);

// Text that those two read back exactly.
Phrase setting_format(int index, double value);
Phrase setting_pair(int index, double value);

// "1 to 20000 px/s", or "touch or overlap".
Phrase setting_allowed(const Setting *setting);

// The two halves of the name.
Phrase setting_section(int index);
const char *setting_key(int index);

// Some settings but not others: what one file, or the --set options, have to say.
typedef struct {
    Settings values;
    int line[MAX_SETTINGS]; // where each was given; 0 if it was not
} SettingsLayer;

void settings_apply(Settings *settings, const SettingsLayer *layer);

// Gives every setting that the layer leaves out its default, so that the layer hides those below
// it.
void settings_fill_layer(SettingsLayer *layer);

#endif
