// The game's colours and kinds of text.
#ifndef GAME_VIEW_STYLE_H
#define GAME_VIEW_STYLE_H

#include "ui/widgets.h"

static const Color INK = COLOR(0x2a1b36);
static const Color WHITE = COLOR(0xffffff);
static const Color CREAM = COLOR(0xfff4dc);
static const Color GOLD = COLOR(0xffc93c);
static const Color CORAL = COLOR(0xe8433f);
static const Color BROWN = COLOR(0x7d4f38);

// On dark panels.
static const Color PANEL = COLOR(0x1c1e33);
static const Color RAISED = COLOR(0x363a5e);
static const Color MUTED = COLOR(0xb3b8d9);
static const Color GOOD = COLOR(0x7be8a8);
static const Color BAD = COLOR(0xff9088);
static const Color BIRD_COLOR = COLOR(0xffd84d);
static const Color PIPE_COLOR = COLOR(0x6fdcff);

// Widgets on the scenery, and on panels.
static const Look LIGHT_LOOK = {COLOR(0xfff4dc),
                                COLOR(0xffc93c),
                                COLOR(0x2a1b36),
                                COLOR(0x2a1b36),
                                COLOR_ALPHA(0x7d4f38, 45),
                                COLOR(0x633a26),
                                13,
                                10.5,
                                .names_keys = false};
static const Look DARK_LOOK = {COLOR(0x363a5e),
                               COLOR(0x77601a),
                               COLOR(0x565b87),
                               COLOR(0xffffff),
                               COLOR(0x1c1e33),
                               COLOR(0xc9cdea),
                               13,
                               10.5,
                               .names_keys = false};

// Outlined and centred, to stand on top of the scenery.
static inline TextStyle style_banner(double size, Color color) {
    return (TextStyle){.size = size, .color = color, .outline = INK, .align = ALIGN_CENTER};
}

static inline TextStyle style_plain(double size, Color color, Align align) {
    return (TextStyle){.size = size, .color = color, .align = align};
}

static inline TextStyle style_wrapped(double size, Color color, double width) {
    return (TextStyle){.size = size, .color = color, .wrap = width};
}

static inline TextStyle style_code(double size, Color color, Align align) {
    return (TextStyle){.font = FONT_CODE, .size = size, .color = color, .align = align};
}

// Widgets that are drawn after this take the panel's look.
static inline void draw_panel(Ui *ui, Rect box, const void *owner) {
    draw_fill(ui->canvas, box, PANEL);
    ui_add_target(ui, box, (Target){.owner = owner, .item = -1});
    ui->look = DARK_LOOK;
}

#endif
