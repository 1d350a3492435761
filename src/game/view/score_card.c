#include "game/view/score_card.h"

#include "game/medals.h"
#include "game/view/hud.h"
#include "ui/sprite.h"

#include <inttypes.h>

const char *score_card_heading(const Match *match) {
    if (match->kind != MATCH_TWO_PLAYERS && !match_is_fair_race(match)) {
        return "Game over";
    }
    if (match_lead(match) == 0) {
        return "A draw";
    }
    if (match->kind == MATCH_TWO_PLAYERS) {
        return match_winner(match) == 0 ? "Red wins!" : "Blue wins!";
    }
    return match_lead(match) > 0 ? "You win!" : "Ghost wins";
}

static void draw_medal(Canvas *canvas, Point top, const Medal *medal, const char *if_none) {
    if (medal) {
        sprite_draw(canvas, (Sprite){.name = medal->sprite}, (Rect){top.x - 24, top.y, 48, 54});
    } else {
        draw_circle(canvas, (Circle){top.x, top.y + 29, 21},
                    (Pen){.fill = COLOR(0xf2e0bb), .line = COLOR(0xd9bf94), .width = 1.5});
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), top.x, top.y + 57,
               medal ? medal->name : if_none);
}

static void draw_figure(Canvas *canvas, double x, double y, const char *name, int value) {
    label_draw(canvas, style_plain(13, BROWN, ALIGN_CENTER), x, y, name);
    label_draw(canvas, style_plain(value < 1000 ? 32 : 15, INK, ALIGN_CENTER), x, y + 15,
               text_format("%d", value).text);
}

static void draw_players(const Match *match, Canvas *canvas, Point corner, int counted) {
    for (int i = 0; i < 2; i++) {
        const Run *run = i ? &match->rival : &match->run;
        double x = corner.x + 70 + 100 * run->player;
        sprite_draw(canvas, (Sprite){.name = run->player ? "bird2-level" : "bird-level"},
                    (Rect){x - 17, corner.y + 9, 34, 24});
        draw_figure(canvas, x, corner.y + 34, run->player ? "Blue" : "Red",
                    SDL_min(run->now.world.score, counted));
    }
}

static void draw_result(const Match *match, Canvas *canvas, Point corner, int counted) {
    bool counts = match_counts(match);
    draw_medal(canvas, (Point){corner.x + 48, corner.y + 9}, counts ? medal_for(counted) : NULL,
               counts ? text_format("Medal at %d", MEDALS[0].score).text : "No medal");
    draw_figure(canvas, corner.x + 124, corner.y + 12, "Score", counted);
    draw_figure(canvas, corner.x + 194, corner.y + 12, "Best", match->records.best);
    if (match_cheers_new_best(match) && counted == match->run.now.world.score) {
        Rect badge = {corner.x + 162, corner.y + 66, 64, 17};
        draw_rounded(canvas, badge, 8, (Pen){.fill = CORAL});
        label_draw_in(canvas, style_plain(12, WHITE, ALIGN_CENTER), badge, "New best!");
    }
}

void score_card_draw(const Match *match, Canvas *canvas, Point corner, int counted) {
    Rect card = {corner.x, corner.y, SCORE_CARD_WIDTH, SCORE_CARD_HEIGHT};
    draw_rounded(canvas, card, 12, (Pen){.fill = CREAM, .line = INK, .width = 2.5});
    if (match->kind == MATCH_TWO_PLAYERS) {
        draw_players(match, canvas, corner, counted);
    } else {
        draw_result(match, canvas, corner, counted);
    }
    Phrase footer = hud_describe_run(match);
    if (match->kind != MATCH_DAILY) {
        Phrase seed = text_format("Seed %" PRIu64, match->run.now.world.seed);
        if (SDL_strlen(footer.text) + SDL_strlen(seed.text) < 36) {
            text_append(&footer, "%s%s", footer.text[0] ? " · " : "", seed.text);
        }
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), card.x + card.w / 2, card.y + 90,
               footer.text);
}
