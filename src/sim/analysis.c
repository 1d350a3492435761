#include "sim/analysis.h"

#include "sim/bird.h"

void analyzer_start(Analyzer *analyzer, const Settings *settings) {
    double step = settings->speed / settings->tick_rate;
    double size = bird_rect((Bird){0}, settings).w;
    *analyzer = (Analyzer){.settings = *settings};
    analyzer->result = (Analysis){
        .flap_height = settings->flap_speed * settings->flap_speed / (2 * settings->gravity),
        .flap_seconds = 2 * settings->flap_speed / settings->gravity,
        .seconds_between_pipes = settings->spacing / settings->speed,
        .step_length = step,
        .can_tunnel = settings->method == METHOD_DISCRETE && step > settings->width + size,
    };
}

bool analyzer_work(Analyzer *analyzer) {
    const Settings *settings = &analyzer->settings;
    Analysis *result = &analyzer->result;
    double size = bird_rect((Bird){0}, settings).h;
    double room = settings->gap - size - result->flap_height;
    result->passable = room > 0;
    if (result->passable) {
        result->passable_up_to = settings->speed;
        result->slack_ms = 1000 * room / settings->flap_speed;
    } else {
        result->reason = text_format("A flap rises %.0f px, but the gap leaves the bird %.0f px.",
                                     result->flap_height, settings->gap - size);
    }
    return true;
}

Analysis analysis_of(const Settings *settings) {
    Analyzer analyzer;
    analyzer_start(&analyzer, settings);
    while (!analyzer_work(&analyzer)) {
    }
    return analyzer.result;
}
