#include "game/view/score_card.h"

#include "base/array.h"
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

static const Pen EMPTY_PLACE = {.fill = COLOR(0xf2e0bb), .line = COLOR(0xd9bf94), .width = 1.5};

void score_card_draw_medals(Canvas *canvas, Point corner, int best) {
    const double width = (double)MEDAL_ROW_WIDTH / COUNT_OF(MEDALS);
    for (int i = 0; i < COUNT_OF(MEDALS); i++) {
        Rect box = {corner.x + i * width, corner.y, width, 18};
        if (best >= MEDALS[i].score) {
            sprite_draw(canvas, (Sprite){.name = MEDALS[i].sprite}, box);
        } else {
            draw_circle(canvas, (Circle){box.x + width / 2, box.y + 10, 5.5}, EMPTY_PLACE);
        }
    }
}

static void draw_medal(Canvas *canvas, Point top, const Medal *medal) {
    if (medal) {
        sprite_draw(canvas, (Sprite){.name = medal->sprite}, (Rect){top.x - 24, top.y, 48, 54});
    } else {
        draw_circle(canvas, (Circle){top.x, top.y + 29, 21}, EMPTY_PLACE);
    }
    label_draw(canvas, style_plain(12, BROWN, ALIGN_CENTER), top.x, top.y + 57,
               medal ? medal->name : "No medal");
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
    int best = match->records.best;
    bool is_new_best = match_cheers_new_best(match) && counted == match->run.now.world.score;
    draw_medal(canvas, (Point){corner.x + 44, corner.y + 9},
               match_counts(match) ? medal_for(counted) : NULL);
    draw_figure(canvas, corner.x + 116, corner.y + 10, "Score", counted);
    draw_figure(canvas, corner.x + 192, corner.y + 10, is_new_best ? "" : "Best", best);
    if (is_new_best) {
        Rect badge = {corner.x + 160, corner.y + 10, 64, 17};
        draw_rounded(canvas, badge, 8, (Pen){.fill = CORAL});
        label_draw_in(canvas, style_plain(12, WHITE, ALIGN_CENTER), badge, "New best!");
    }
    const Medal *next = medal_after(best);
    score_card_draw_medals(canvas, (Point){corner.x + 84, corner.y + 64}, best);
    label_draw(canvas, style_plain(11, BROWN, ALIGN_CENTER), corner.x + 192, corner.y + 67,
               next ? text_format("%s at %d", next->name, next->score).text : "All medals won");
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
