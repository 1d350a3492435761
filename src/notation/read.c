#include "notation/notation.h"

#include "base/array.h"

#include <float.h>
#include <math.h>
#include <string.h>

const char *const NOTATION_EDGES[] = {"touch", "overlap", NULL};

// Both in the order of CollideKind, and then the turned rect, which is read as a polygon.
enum { FORM_TURNED = COLLIDE_POLYGON + 1 };
const char *const NOTATION_KINDS[] = {"point", "circle", "rect", "line", "poly", "turned", NULL};
static const struct {
    const char *form;
    int count; // of numbers; 0 when it varies
} FORMS[] = {
    {"point:x,y", 2},
    {"circle:x,y,r", 3},
    {"rect:x,y,w,h", 4},
    {"line:x1,y1,x2,y2", 4},
    {"poly:x1,y1,x2,y2,x3,y3,...", 0},
    {"turned:x,y,w,h,degrees", 5},
};

static const char SPACES[] = " \t\r\n\v\f";
static const char WORD_ENDS[] = " \t\r\n\v\f,:";

typedef struct {
    const char *rest; // what has not been read yet
    bool any_size;    // numbers need not suit the tests that multiply them
    Error *error;
    double numbers[NOTATION_MAX_CORNERS * 2];
    int count;
    int form; // of the latest shape: its place in FORMS
} ShapeReader;

static const char *past_spaces(const char *text) {
    return text + strspn(text, SPACES);
}

static void skip(ShapeReader *reader, size_t length) {
    reader->rest = past_spaces(reader->rest + length);
}

static bool take_mark(ShapeReader *reader, char mark) {
    bool found = *reader->rest == mark;
    skip(reader, found);
    return found;
}

// A word too long for a Phrase ends in "...", and so is no name and no number.
static Phrase take_word(ShapeReader *reader) {
    Phrase word = {""};
    size_t length = strcspn(reader->rest, WORD_ENDS);
    if (length < sizeof word.text) {
        memcpy(word.text, reader->rest, length);
    } else {
        word = text_format("%.20s...", reader->rest);
    }
    skip(reader, length);
    return word;
}

static bool take_number(ShapeReader *reader, double *value) {
    Phrase word = take_word(reader);
    if (!word.text[0]) {
        return error_set(reader->error, "a number is missing");
    }
    if (!text_to_number(word.text, value)) {
        return error_set(reader->error, "'%s' is not a finite number", word.text);
    }
    double size = fabs(*value);
    if (!reader->any_size && size != 0 && (size < COLLIDE_SMALLEST || size > COLLIDE_LARGEST)) {
        return error_set(reader->error, "%s is past the limit: a number is 0, or %g to %g in size",
                         word.text, COLLIDE_SMALLEST, COLLIDE_LARGEST);
    }
    return true;
}

// Numbers with commas between them: `expected` of them, or with 0 as many as a polygon may have.
static bool take_numbers(ShapeReader *reader, int expected) {
    reader->count = 0;
    do {
        if (reader->count == COUNT_OF(reader->numbers)) {
            return expected ? error_set(reader->error, "too many numbers")
                            : error_set(reader->error, "too many corners: the limit is %d",
                                        NOTATION_MAX_CORNERS);
        }
        if (!take_number(reader, &reader->numbers[reader->count++])) {
            return false;
        }
    } while (take_mark(reader, ','));
    if (expected && reader->count != expected) {
        return error_set(reader->error, "it needs %d numbers with commas between, not %d", expected,
                         reader->count);
    }
    return true;
}

static bool same_point(CollidePoint a, CollidePoint b) {
    return collide_point_point(a, b, NULL);
}

// A corner that is given twice running counts once, as does the first when it is given again last.
static bool make_polygon(const ShapeReader *reader, CollidePolygon *polygon, Corners *corners) {
    if (reader->count % 2 != 0) {
        return error_set(reader->error, "its last corner has an x but no y");
    }
    int count = 0;
    for (int i = 0; i < reader->count; i += 2) {
        CollidePoint corner = {reader->numbers[i], reader->numbers[i + 1]};
        if (count == 0 || !same_point(corner, corners->points[count - 1])) {
            corners->points[count++] = corner;
        }
    }
    if (count > 1 && same_point(corners->points[0], corners->points[count - 1])) {
        count--;
    }
    *polygon = (CollidePolygon){corners->points, count};
    if (count < 3) {
        return error_set(reader->error, "it needs at least 3 different corners, not %d", count);
    }
    return collide_polygon_is_simple(*polygon) ||
           error_set(reader->error, "it is not a simple polygon: it crosses or touches itself");
}

static bool make_rect(const ShapeReader *reader, CollideRect *rect) {
    const double *n = reader->numbers;
    *rect = (CollideRect){n[0], n[1], n[2], n[3]};
    if (n[2] < 0 || n[3] < 0) {
        return error_set(reader->error, "its %s is negative", n[2] < 0 ? "width" : "height");
    }
    return (isfinite(n[0] + n[2]) && isfinite(n[1] + n[3])) ||
           error_set(reader->error, "it reaches past the limit of %g", DBL_MAX);
}

static bool make_turned(const ShapeReader *reader, CollidePolygon *polygon, Corners *corners) {
    CollideRect rect;
    if (!make_rect(reader, &rect)) {
        return false;
    }
    *polygon = collide_turned_rect(rect, reader->numbers[4], corners->points);
    return true;
}

static bool make_shape(const ShapeReader *reader, CollideShape *shape, Corners *corners) {
    const double *n = reader->numbers;
    switch (shape->kind) {
    case COLLIDE_POINT:
        shape->point = (CollidePoint){n[0], n[1]};
        return true;
    case COLLIDE_CIRCLE:
        shape->circle = (CollideCircle){n[0], n[1], n[2]};
        return n[2] >= 0 || error_set(reader->error, "its radius is negative");
    case COLLIDE_RECT:
        return make_rect(reader, &shape->rect);
    case COLLIDE_SEGMENT:
        shape->segment = (CollideSegment){{n[0], n[1]}, {n[2], n[3]}};
        return true;
    default:
        return reader->form == FORM_TURNED ? make_turned(reader, &shape->polygon, corners)
                                           : make_polygon(reader, &shape->polygon, corners);
    }
}

// Puts what was read in front of the cause, and the form that it should have after.
static bool refuse(const ShapeReader *reader, const char *start, const char *form) {
    enum { MOST_QUOTED = 60 };
    bool whole = reader->rest - start <= MOST_QUOTED;
    Phrase quote = text_format("%.*s", whole ? (int)(reader->rest - start) : MOST_QUOTED, start);
    Error cause = *reader->error;
    return error_set(reader->error, "'%s%s': %s; expected %s", text_trim(quote.text),
                     whole ? "" : "...", cause.message, form);
}

static bool take_kind(ShapeReader *reader, CollideKind *kind) {
    Phrase word = take_word(reader);
    if (!text_to_choice(word.text, NOTATION_KINDS, &reader->form)) {
        const char *forms[COUNT_OF(FORMS) + 1] = {0};
        for (int i = 0; i < COUNT_OF(FORMS); i++) {
            forms[i] = FORMS[i].form;
        }
        Phrase cause = word.text[0] ? text_format("'%.60s' is not a shape", word.text)
                                    : text_format("a shape is missing");
        return error_set(reader->error, "%s; expected %s", cause.text, text_choices(forms).text);
    }
    *kind = reader->form == FORM_TURNED ? COLLIDE_POLYGON : (CollideKind)reader->form;
    return true;
}

static bool take_shape(ShapeReader *reader, CollideShape *shape, Corners *corners) {
    const char *start = reader->rest;
    if (!take_kind(reader, &shape->kind)) {
        return false;
    }
    bool read = (take_mark(reader, ':') || error_set(reader->error, "a colon is missing")) &&
                take_numbers(reader, FORMS[reader->form].count) &&
                make_shape(reader, shape, corners);
    return read || refuse(reader, start, FORMS[reader->form].form);
}

static bool take_move(ShapeReader *reader, CollidePoint *move) {
    const char *start = reader->rest;
    if (!*start) {
        return error_set(reader->error, "the move is missing; expected DX,DY");
    }
    if (!take_numbers(reader, 2)) {
        return refuse(reader, start, "a move, DX,DY");
    }
    *move = (CollidePoint){reader->numbers[0], reader->numbers[1]};
    return true;
}

static bool take_end(const ShapeReader *reader, const char *form) {
    return !*reader->rest ||
           error_set(reader->error, "'%.60s' is left over; expected only %s", reader->rest, form);
}

bool notation_read_move(const char *text, CollidePoint *move, Error *error) {
    ShapeReader reader = {past_spaces(text), .error = error};
    return take_move(&reader, move) && take_end(&reader, "DX,DY");
}

bool notation_read_rect(const char *text, CollideRect *rect, Error *error) {
    const char *form = FORMS[COLLIDE_RECT].form;
    ShapeReader reader = {past_spaces(text), .any_size = true, .error = error};
    const char *start = reader.rest;
    Phrase kind = take_word(&reader);
    if (strcmp(text_lower(kind.text), NOTATION_KINDS[COLLIDE_RECT]) != 0) {
        return error_set(error, "'%.60s' is not a rect; expected %s", start, form);
    }
    reader.rest = start;
    CollideShape shape = {0};
    Corners unused;
    bool read = take_shape(&reader, &shape, &unused) && take_end(&reader, form);
    *rect = shape.rect;
    return read;
}

bool notation_read_pair(const char *text, CollideShape shapes[2], Corners corners[2],
                        CollidePoint *move, Error *error) {
    ShapeReader reader = {past_spaces(text), .error = error};
    return take_shape(&reader, &shapes[0], &corners[0]) &&
           take_shape(&reader, &shapes[1], &corners[1]) && (!move || take_move(&reader, move)) &&
           take_end(&reader, move ? "A B DX,DY" : "two shapes, A B");
}
