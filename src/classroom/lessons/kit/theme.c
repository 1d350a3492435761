#include "classroom/lessons/kit/theme.h"

const char *const THEME_NAMES[] = {"light", "dark", NULL};

const Theme THEMES[THEME_COUNT] = {
    [THEME_LIGHT] =
        {
            .ink = COLOR(0x18222e),
            .soft = COLOR(0x404a58),
            .a = COLOR(0x0a44a0),
            .b = COLOR(0x753800),
            .hit = COLOR(0x960a22),
            .miss = COLOR(0x055430),
            .paper = COLOR(0xf6f3ec),
            .card = COLOR(0xffffff),
            .chip = COLOR(0xebe7dc),
            .marked = COLOR(0xffefad),
            .hit_ground = COLOR(0xffe4df),
            .rule = COLOR(0xc4bfb2),
        },
    [THEME_DARK] =
        {
            .ink = COLOR(0xf3f5f8),
            .soft = COLOR(0xc2cad6),
            .a = COLOR(0x9ccbff),
            .b = COLOR(0xffc670),
            .hit = COLOR(0xffb0b0),
            .miss = COLOR(0x86e3ae),
            .paper = COLOR(0x10151d),
            .card = COLOR(0x1a212c),
            .chip = COLOR(0x28313f),
            .marked = COLOR(0x3b3208),
            .hit_ground = COLOR(0x44161e),
            .rule = COLOR(0x4b5668),
        },
};

Color color_faded(Color color, int alpha) {
    color.a = (Uint8)alpha;
    return color;
}

Pen pen_solid(Color ink) {
    return (Pen){.line = ink, .width = OUTLINE};
}

Pen pen_dashed(Color ink) {
    return (Pen){.line = ink, .width = OUTLINE, .dashed = true};
}
