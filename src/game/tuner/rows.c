#include "game/tuner/rows.h"

#include "sim/course/course.h"
#include "sim/flight.h"

#include <math.h>

// clang-format off
static const Setting FEELS[] = {
    [FEEL_PACE] = {"Game speed", "%", "Faster or slower, on the same arcs",
                   .min = 10, .max = 900, .step = 5},
    [FEEL_FLAP_HEIGHT] = {"A flap rises", "px", "Higher or lower, in the same time",
                          .min = 1, .max = 400, .step = 1},
    [FEEL_FLAP_SECONDS] = {"A flap lasts", "s", "Until the bird is back at the same height",
                           .min = 0.1, .max = 10, .step = 0.01},
    [FEEL_PIPE_SECONDS] = {"A pipe comes every", "s", "At the starting speed",
                           .min = 0.1, .max = 60, .step = 0.05},
};
// clang-format on

static double feel_of(const Settings *settings, int row) {
    Settings defaults = settings_default();
    switch (row) {
    case FEEL_PACE: // by the bird, so that faster pipes alone are not called a faster game
        return 100 * flight_flap_seconds(&defaults) / flight_flap_seconds(settings);
    case FEEL_FLAP_HEIGHT:
        return flight_flap_height(settings);
    case FEEL_FLAP_SECONDS:
        return flight_flap_seconds(settings);
    default:
        return course_spacing(settings, settings->speed) / settings->speed;
    }
}

// To five digits, or to a whole number that is as near as a few such roundings.
static void scale(double *value, double by) {
    if (*value > 0 && by != 1) {
        double unit = pow(10, 4 - floor(log10(*value * by)));
        *value = round(*value * by * unit) / unit;
        if (fabs(*value - round(*value)) <= *value * 1e-4) {
            *value = round(*value);
        }
    }
}

// The bird's arcs become `taller`, and it flies them `quicker`.
static void scale_bird(Settings *settings, double taller, double quicker) {
    scale(&settings->flap_speed, taller * quicker);
    scale(&settings->max_fall_speed, taller * quicker);
    scale(&settings->gravity, taller * quicker * quicker);
}

// A setting that has no effect is left alone, since bests are kept by settings.
static void scale_pace(Settings *settings, double by) {
    scale_bird(settings, 1, by);
    scale(&settings->speed, by);
    scale(&settings->acceleration, by * by);
    scale(&settings->seconds_apart, 1 / by);
    if (settings->max_speed < MAX_PIPE_SPEED) {
        scale(&settings->max_speed, by);
    }
    if (settings->sway > 0) {
        scale(&settings->sway_seconds, 1 / by);
    }
}

static Settings with_feel(Settings settings, int row, double value) {
    double by = value / feel_of(&settings, row);
    by = fabs(by - 1) < 1e-5 ? 1 : by;
    if (row == FEEL_PACE) {
        scale_pace(&settings, by);
    } else if (row == FEEL_FLAP_HEIGHT) {
        scale_bird(&settings, by, 1);
    } else if (row == FEEL_FLAP_SECONDS) {
        scale_bird(&settings, 1, 1 / by);
    } else {
        scale(settings.seconds_apart > 0 ? &settings.seconds_apart : &settings.spacing, by);
    }
    return settings;
}

static bool is_within_limits(const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (value < SETTINGS[i].min || value > SETTINGS[i].max) {
            return false;
        }
    }
    return true;
}

static bool is_under_way(const RowChange *change, const Settings *settings, int row) {
    return change->row == row && settings_equal(&change->latest, settings);
}

Setting row_setting(int row) {
    if (row >= FEEL_ROWS) {
        return SETTINGS[row - FEEL_ROWS];
    }
    Settings defaults = settings_default();
    Setting feel = FEELS[row];
    feel.initial = feel_of(&defaults, row);
    return feel;
}

Phrase row_help(const RowChange *change, const Settings *settings, int row) {
    Phrase written = {""};
    for (int i = 0; i < SETTING_COUNT && is_under_way(change, settings, row); i++) {
        if (settings_get(settings, i) != settings_get(&change->first, i)) {
            text_append(&written, "%s%s %s", written.text[0] ? ", " : "", setting_key(i),
                        setting_format(i, settings_get(settings, i)).text);
        }
    }
    return written.text[0] ? written : text_format("%s", row_setting(row).help);
}

double row_get(const RowChange *change, const Settings *settings, int row) {
    if (row >= FEEL_ROWS) {
        return settings_get(settings, row - FEEL_ROWS);
    }
    return is_under_way(change, settings, row) ? change->value : feel_of(settings, row);
}

bool row_put(RowChange *change, Settings *settings, int row, double value) {
    if (row >= FEEL_ROWS) {
        settings_put(settings, row - FEEL_ROWS, value);
        return true;
    }
    Settings first = is_under_way(change, settings, row) ? change->first : *settings;
    Settings changed = with_feel(first, row, value);
    if (!is_within_limits(&changed)) {
        return false;
    }
    *change = (RowChange){row, first, changed, value};
    *settings = changed;
    return true;
}
