#include "support/sample.h"

#include "base/array.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static double whole(Random *random, int low, int high) {
    return random_int(random, low, high);
}

Settings sample_likely(Random *random) {
    static const double RATES[] = {10, 20, 30, 60, 60, 60, 120, 144, 240};
    Settings settings = settings_default();
    settings.gravity = whole(random, 300, 3000);
    settings.flap_speed = whole(random, 150, 700);
    settings.max_fall_speed = whole(random, 150, 1000);
    settings.speed = whole(random, 40, 400);
    settings.acceleration = random_int(random, 0, 7) ? 0 : random_between(random, 0, 10);
    settings.gap = whole(random, 40, 200);
    settings.width = whole(random, 10, 120);
    settings.spacing = whole(random, 80, 400);
    settings.tick_rate = RATES[random_int(random, 0, COUNT_OF(RATES) - 1)];
    settings.inset = random_int(random, 0, 1) ? 0 : random_between(random, -4, 6);
    settings.edges = random_int(random, 0, 1);
    settings.method = random_int(random, 0, 1);
    settings.shape = random_int(random, 0, 1) ? SHAPE_BOX : random_int(random, 1, 2);
    return settings;
}

// As often from 1 to 10 as from 10 to 100. It uses sqrt because pow differs between C libraries.
static double any_size(Random *random, double low, double high) {
    double value = low;
    double factor = high / low;
    for (int i = 0; i < 20; i++) {
        factor = sqrt(factor);
        value *= random_int(random, 0, 1) ? factor : 1;
    }
    return value;
}

static double anywhere(Random *random, const Setting *setting) {
    if (random_int(random, 0, 4) == 0) {
        return random_int(random, 0, 1) ? setting->min : setting->max;
    }
    return setting->min < 0 ? random_between(random, setting->min, setting->max)
                            : any_size(random, fmax(setting->min, 0.1), setting->max);
}

// Each named setting has an even chance of a value from anywhere in its range.
static void scatter(Random *random, Settings *settings, const char *const *names) {
    for (; *names; names++) {
        Error error;
        int index = setting_find(*names, &error);
        if (random_int(random, 0, 1)) {
            settings_put(settings, index, anywhere(random, &SETTINGS[index]));
        }
    }
}

Settings sample_wild(Random *random) {
    static const char *const NAMES[] = {"bird.gravity",
                                        "bird.flap_speed",
                                        "bird.max_fall_speed",
                                        "pipes.speed",
                                        "pipes.acceleration",
                                        "pipes.gap",
                                        "pipes.width",
                                        "pipes.spacing",
                                        "game.tick_rate",
                                        "collision.inset",
                                        NULL};
    Settings settings = sample_likely(random);
    scatter(random, &settings, NAMES);
    return settings;
}

Settings sample_moving(Random *random) {
    static const char *const NAMES[] = {"pipes.gap_shrink", "pipes.min_gap", "pipes.sway",
                                        "pipes.sway_seconds", NULL};
    bool is_wild = random_int(random, 0, 3) == 0;
    Settings settings = is_wild ? sample_wild(random) : sample_likely(random);
    settings.sway = random_int(random, 0, 3) ? whole(random, 1, 60) : 0;
    settings.sway_seconds = random_between(random, 1, 8);
    settings.gap_shrink = settings.sway > 0 && random_int(random, 0, 1) ? 0 : whole(random, 1, 5);
    settings.min_gap = whole(random, 60, 160);
    if (is_wild) {
        scatter(random, &settings, NAMES);
    }
    return settings;
}

Settings sample_speeding(Random *random) {
    Settings settings = random_int(random, 0, 3) ? sample_likely(random) : sample_moving(random);
    settings.acceleration = random_between(random, 0, 10);
    settings.max_speed = whole(random, 100, 800);
    settings.seconds_apart = random_int(random, 0, 1) ? random_between(random, 0.3, 2.5) : 0;
    return settings;
}

Settings sample_from_text(const char *text) {
    Settings settings = settings_default();
    Phrase copy = text_format("%s", text);
    char *rest = copy.text;
    for (const char *pair; (pair = text_next_word(&rest));) {
        int index;
        double value;
        Error error;
        if (!setting_parse_pair(pair, &index, &value, &error)) {
            abort();
        }
        settings_put(&settings, index, value);
    }
    return settings;
}

void sample_print_options(const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (settings_get(settings, i) != SETTINGS[i].initial) {
            printf(" --set %s", setting_pair(i, settings_get(settings, i)).text);
        }
    }
}
