#include "game/tuner/readout.h"

#include "game/view/run_view.h"
#include "game/view/style.h"

#include <math.h>

bool readout_update(Readout *readout, const Settings *settings) {
    if (!settings_equal(&readout->analyzed, settings)) {
        readout->analyzed = *settings;
        readout->has_verdict = false;
        analyzer_start(&readout->analyzer, settings);
    }
    readout->has_verdict = readout->has_verdict || analyzer_work(&readout->analyzer);
    return !readout->has_verdict;
}

void readout_draw_arc(const Readout *readout, Canvas *canvas, const Viewport *port,
                      const Run *run) {
    enum { DOTS = 36 };
    const Settings *settings = &run->settings;
    const Analysis *analysis = &readout->analyzer.result;
    World world = run_view_world(run);
    Bird flapped = {.y = world.bird.y, .speed = -settings->flap_speed};
    double speed = course_speed(settings, world.distance);
    double span = fmin(1.5 * analysis->flap_seconds, (WORLD_WIDTH - BIRD_X) / speed);
    Rect seen = viewport_enter_world(port, canvas);
    canvas_clip(canvas, (Rect){seen.x, seen.y, seen.w, GROUND_Y - seen.y});
    for (int dot = 3; dot <= DOTS; dot += 2) {
        double seconds = span * dot / DOTS;
        Circle at = {BIRD_X + speed * seconds, bird_coast(flapped, settings, seconds).y, 2};
        draw_circle(canvas, at, (Pen){.fill = WHITE, .line = INK, .width = 1});
    }
    viewport_leave_world(port, canvas);
}

static void draw_finding(Canvas *canvas, Rect *box, Color color, const char *heading,
                         const char *text) {
    label_draw(canvas, style_plain(16, color, ALIGN_LEFT), box->x, box->y, heading);
    box->y +=
        label_draw(canvas, style_wrapped(12.5, WHITE, box->w), box->x, box->y + 23, text).h + 33;
}

const char *readout_verdict(const Readout *readout, Color *color) {
    const Analysis *analysis = &readout->analyzer.result;
    if (!readout->has_verdict) {
        *color = MUTED;
        return "Test flight under way…";
    }
    if (analysis->passable) {
        *color = GOOD;
        return "Can be flown";
    }
    if (analysis->passable_up_to > 0) {
        *color = GOLD;
        return "Can be flown for a while";
    }
    *color = BAD;
    return analysis->impossible ? "Cannot be flown" : "No way through found";
}

double readout_draw(const Readout *readout, Canvas *canvas, Rect box) {
    const Analysis *analysis = &readout->analyzer.result;
    Phrase reason = analysis->reason;
    if (analysis->passable) {
        reason = text_format("A test flew the hardest courses, at %.0f flaps a second or fewer",
                             MAX_FLAPS_PER_SECOND);
        text_append(&reason, readout->analyzed.acceleration > 0 ? ", up to %.0f px/s." : ".",
                    analysis->passable_up_to);
    }
    Color color;
    const char *verdict = readout_verdict(readout, &color);
    draw_finding(canvas, &box, color, verdict, readout->has_verdict ? reason.text : "");
    if (analysis->can_tunnel) {
        draw_finding(
            canvas, &box, BAD, "Can tunnel",
            "One step can jump a whole pipe, unseen. The cure is collision.method = swept.");
    } else if (analysis->will_tunnel) {
        draw_finding(canvas, &box, GOLD, "Will tunnel",
                     text_format("Above %.0f px/s a step can jump a pipe. The cure is "
                                 "collision.method = swept.",
                                 analysis->tunnel_speed)
                         .text);
    } else {
        draw_finding(canvas, &box, GOOD, "No tunnelling",
                     text_format("Pipes move %.3g px a step.", analysis->step_length).text);
    }
    return box.y;
}
