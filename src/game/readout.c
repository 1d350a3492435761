#include "game/readout.h"

#include "base/array.h"
#include "game/stage.h"
#include "game/style.h"

#include <math.h>

static const double MARGIN = 12;

// The path through the course if the bird flapped now: a dot every so often, until it is lost.
static void draw_arc(const Game *game, Canvas *canvas) {
    enum { DOTS = 36 };
    const Settings *settings = &game->settings;
    const Analysis *analysis = &game->tuner.analyzer.result;
    World world = stage_world(game);
    Bird flapped = {.y = world.bird.y, .speed = -settings->flap_speed};
    double speed = course_speed(settings, world.distance);
    double span = fmin(1.5 * analysis->flap_seconds, (WORLD_WIDTH - BIRD_X) / speed);
    canvas_clip(canvas, (Rect){0, 0, WORLD_WIDTH, GROUND_Y});
    for (int dot = 3; dot <= DOTS; dot += 2) {
        double seconds = span * dot / DOTS;
        Circle at = {BIRD_X + speed * seconds, bird_coast(flapped, settings, seconds).y, 2};
        draw_circle(canvas, at, (Pen){.fill = WHITE, .line = INK, .width = 1});
    }
    canvas_unclip(canvas);
}

static Phrase quantity(double value, const char *unit) {
    return text_format("%s %s",
                       text_rounded(value, value < 10     ? 2
                                           : value < 1000 ? 1
                                                          : 0)
                           .text,
                       unit);
}

static void draw_figures(const Tuner *tuner, Canvas *canvas, Rect card) {
    const Analysis *analysis = &tuner->analyzer.result;
    Phrase slack = !tuner->has_verdict            ? text_format("…")
                   : analysis->passable_up_to > 0 ? quantity(analysis->slack_ms, "ms")
                                                  : text_format("none");
    const struct {
        const char *name;
        Phrase value;
    } rows[] = {
        {"A flap rises", quantity(analysis->flap_height, "px")},
        {"and comes back in", quantity(analysis->flap_seconds, "s")},
        {"Time between pipes", quantity(analysis->seconds_between_pipes, "s")},
        {"Slack at the tightest gap", slack},
        {"Pipes move, each step", quantity(analysis->step_length, "px")},
    };
    draw_panel(canvas, card);
    label_draw(canvas, style_plain(16, GOLD, ALIGN_LEFT), card.x + MARGIN, card.y + 10,
               tuner->analyzed.acceleration > 0 ? "At the starting speed"
                                                : "What the numbers mean");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Rect line = {card.x + MARGIN, card.y + 40 + i * 29, card.w - 2 * MARGIN, 28};
        draw_fill(canvas, (Rect){line.x, line.y, line.w, 1}, RAISED);
        label_draw_in(canvas, style_plain(12, MUTED, ALIGN_LEFT), line, rows[i].name);
        label_draw_in(canvas, style_plain(13, WHITE, ALIGN_RIGHT), line, rows[i].value.text);
    }
}

static void draw_finding(Canvas *canvas, Rect box, Color color, const char *heading,
                         const char *text) {
    label_draw(canvas, style_plain(16, color, ALIGN_LEFT), box.x, box.y, heading);
    label_draw(canvas, style_wrapped(12, WHITE, box.w), box.x, box.y + 23, text);
}

static void draw_verdict(const Tuner *tuner, Canvas *canvas, Rect card) {
    const Analysis *analysis = &tuner->analyzer.result;
    Rect box = rect_inset(card, MARGIN);
    draw_panel(canvas, card);
    if (!tuner->has_verdict) {
        draw_finding(canvas, box, MUTED, "Test flight under way…", "");
    } else if (!analysis->passable && analysis->passable_up_to > 0) {
        draw_finding(canvas, box, GOLD, "Can be flown for a while", analysis->reason.text);
    } else if (!analysis->passable) {
        draw_finding(canvas, box, BAD, "Cannot be flown", analysis->reason.text);
    } else {
        Phrase text = text_format("Every course can be flown with at most %.0f flaps a second",
                                  MAX_FLAPS_PER_SECOND);
        if (tuner->analyzed.acceleration > 0) {
            text_append(&text, ", up to %.0f px/s", analysis->passable_up_to);
        }
        text_append(&text, ".");
        draw_finding(canvas, box, GOOD, "Can be flown", text.text);
    }
    box.y += 98;
    if (analysis->can_tunnel) {
        draw_finding(
            canvas, box, BAD, "Can tunnel",
            "One step can jump a whole pipe, unseen. The cure is collision.method = swept.");
    } else if (analysis->will_tunnel) {
        draw_finding(canvas, box, GOLD, "Will tunnel",
                     text_format("Above %.0f px/s a step can jump a pipe. The cure is "
                                 "collision.method = swept.",
                                 analysis->tunnel_speed)
                         .text);
    } else {
        draw_finding(canvas, box, GOOD, "No tunnelling", "No step can jump a pipe unseen.");
    }
}

void readout_draw(const Game *game, Canvas *canvas) {
    if (game->screen != &SCREEN_OVER) {
        draw_arc(game, canvas);
    }
    draw_figures(&game->tuner, canvas, game->layout->figures);
    draw_verdict(&game->tuner, canvas, game->layout->verdict);
}
