#include "notation/notation.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// Adds a number after the shape's name, or after a comma.
static void add_number(ShapeText *out, double value) {
    size_t used = strlen(out->text);
    const char *comma = out->text[used - 1] == ':' ? "" : ",";
    snprintf(out->text + used, sizeof out->text - used, "%s%s", comma, text_number(value).text);
}

static void add_point(ShapeText *out, CollidePoint point) {
    add_number(out, point.x);
    add_number(out, point.y);
}

ShapeText notation_shape(CollideShape shape) {
    ShapeText out;
    snprintf(out.text, sizeof out.text, "%s:", NOTATION_KINDS[shape.kind]);
    switch (shape.kind) {
    case COLLIDE_POINT:
        add_point(&out, shape.point);
        break;
    case COLLIDE_CIRCLE:
        add_point(&out, (CollidePoint){shape.circle.x, shape.circle.y});
        add_number(&out, shape.circle.r);
        break;
    case COLLIDE_RECT:
        add_point(&out, (CollidePoint){shape.rect.x, shape.rect.y});
        add_point(&out, (CollidePoint){shape.rect.w, shape.rect.h});
        break;
    case COLLIDE_SEGMENT:
        add_point(&out, shape.segment.from);
        add_point(&out, shape.segment.to);
        break;
    case COLLIDE_POLYGON:
        for (int i = 0; i < shape.polygon.count; i++) {
            add_point(&out, shape.polygon.corners[i]);
        }
        break;
    }
    return out;
}

static Phrase number(double value, int decimals) {
    return decimals == NOTATION_EXACT ? text_number(value) : text_rounded(value, decimals);
}

static Phrase comparison(const CollideStep *step, int decimals) {
    Phrase value = number(step->value, decimals);
    Phrase other = number(step->other, decimals);
    if (step->value != step->other && strcmp(value.text, other.text) == 0 &&
        decimals != NOTATION_EXACT) {
        enum { MOST_DECIMALS = 12 };
        return comparison(step, decimals < MOST_DECIMALS ? decimals + 1 : NOTATION_EXACT);
    }
    Phrase words = text_format("%s %s %s ", step->name, value.text, step->op);
    if (!isdigit((unsigned char)step->other_name[0])) { // a constant is its own name
        text_append(&words, "%s ", step->other_name);
    }
    text_append(&words, "%s %s", other.text, step->truth ? "true" : "false");
    return words;
}

Phrase notation_step(const CollideStep *step, int decimals) {
    switch (step->kind) {
    case COLLIDE_STEP_COMPARE:
        return comparison(step, decimals);
    case COLLIDE_STEP_FACT:
        return text_format("%s %s", step->name, step->truth ? "true" : "false");
    case COLLIDE_STEP_NUMBER:
        return text_format("%s %s", step->name, number(step->value, decimals).text);
    default:
        return text_format("%s %s,%s", step->name, number(step->point.x, decimals).text,
                           number(step->point.y, decimals).text);
    }
}
