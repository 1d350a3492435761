#include "classroom/checker/c/compile_error.h"

#include "base/array.h"
#include "classroom/checker/c/messages.h"
#include "classroom/checker/c/source.h"

#include <string.h>

// What is looked at: the compiler's words, and the line that they are about.
typedef struct {
    CompilerMessage message;
    Phrase name; // the one that the compiler quotes
    Phrase code; // the line's tokens, with a space on both sides of each, and no strings
} Symptoms;

// A row fits if each of its three lists does; one that is NULL fits anything.
typedef struct {
    const char *words; // one of these, with | between them, is in the compiler's words
    const char *names; // the quoted name is one of these
    const char *code;  // one of these, with | between them, is in the code
    const char *mistake;
    const char *advice; // %s is the quoted name
} Advice;

#define NO_MEMBER "no member named"
#define UNDEFINED "undefined reference|undeclared function"
#define NESTED "A function cannot be defined inside another. Move it above this one."
#define UNDECLARED "undeclared|unknown type name"

// The first that fits is given. The code is the same whichever compiler reads it, so it comes
// first.
static const Advice ADVICE[] = {
    {NULL, NULL, "\xE2 \x80 \x98|\xE2 \x80 \x99|\xE2 \x80 \x9C|\xE2 \x80 \x9D", "curly-quotes",
     "These are a word processor's curly quotes. C needs straight ones: \" and '."},
    {NULL, NULL, "\xE2 |\xC2 |\xC3 \x97|\xEF \xBC", "not-a-c-symbol",
     "This line has a symbol that C does not know, such as a long dash. Type it again with plain "
     "ones: - * <= >=."},
    {"initialized like a variable|illegal initializer", NULL, NULL, "nested-function", NESTED},
    {NULL, NULL, " and | or | not ", "word-for-symbol",
     "In C, `and` is written &&, `or` is ||, and `not` is !."},
    {NULL, NULL, " elif | def | then | end ", "other-language",
     "That word is from another language. C has `if (…) { … } else if (…) { … }`."},
    {NULL, NULL, " Math . | math . | std | cout ", "other-language",
     "C has no `math.` or `std::`. Its maths functions are plain sqrt, fabs, fmin and fmax, and it "
     "prints with printf."},
    {"pointer|indirection|unary", NULL, " * * ", "power", "C has no ** for a power: write x * x."},
    {"operands to binary ^", NULL, NULL, "power", "In C, ^ is not a power: write x * x."},
    {"invalid operands", NULL, " ^ ", "power", "In C, ^ is not a power: write x * x."},
    {NULL, NULL, " = < | = > | < = | > = ", "comparison-misspelt",
     "The comparisons are written <= and >=, in that order and with no space."},
    {UNDECLARED, "True False TRUE FALSE", NULL, "capital-true",
     "In C, true and false are all small letters."},
    {NO_MEMBER, "left right top bottom", NULL, "no-such-member",
     "A Rect has only x, y, w and h, and no %s. Work an edge out from a position and a size."},
    {NO_MEMBER, "width height", NULL, "no-such-member",
     "A Rect's width is called w, and its height h."},
    {NO_MEMBER, "radius", NULL, "no-such-member", "A Circle's radius is called r."},
    {NO_MEMBER, NULL, NULL, "no-such-member",
     "This shape has no %s. A Point has x and y, a Circle x, y and r, and a Rect x, y, w and h."},
    {"not a pointer|argument of '->'", NULL, " -> ", "arrow-for-dot",
     "The shapes are not pointers: use a dot, as in a.x."},
    {UNDEFINED, "min max MIN MAX", NULL, "undefined-function",
     "C has no min or max: use fmin and fmax."},
    {UNDEFINED, NULL, " inline ", "inline-without-static",
     "In C, a function that is only `inline` has no body to call. Write `static inline`."},
    {UNDEFINED, "clamp", NULL, "undefined-function",
     "C has no clamp. Write your own above this function, or use fmin and fmax."},
    {UNDEFINED, NULL, NULL, "undefined-function",
     "No function is called %s. Check the spelling, or write it above this one."},
    {"conflicting types for", NULL, NULL, "conflicting-types",
     "Define a helper above its first use, and leave an exercise's first line as it was."},
    {"different kind of symbol", NULL, NULL, "name-taken",
     "The name %s is already taken, by a parameter or by C's library. Choose another."},
    {"redefinition of|redeclaration of", NULL, NULL, "defined-twice",
     "%s is defined twice. Keep one, or give the other a name of its own."},
    {UNDECLARED, "bool Point Circle Rect true false", NULL, "header-missing",
     "The file must start with #include \"exercises.h\", which defines %s."},
    {"No such file|file not found", NULL, NULL, "no-such-header",
     "There is no such header here. The exercises need only \"exercises.h\", <math.h> and "
     "<stdio.h>."},
    {"File size limit|memory too small|array is too large|size of array|size of variable", NULL,
     NULL, "out-of-memory", "An array is too large: a program may use 256 MiB in all."},
    {"Permission denied", NULL, NULL, "reaches-outside",
     "That file is not allowed. Code may include only the system's headers, and .h files that lie "
     "beside it."},
    {"preprocessing directive", NULL, NULL, "hash-comment",
     "In C, a comment starts with // and not with #."},
    {UNDECLARED, NULL, NULL, "undeclared-name",
     "Nothing here is called %s. Check its spelling and capitals; a new variable needs a type, as "
     "in `double d = 0;`, and lasts only to its closing brace."},
    {"definition is not allowed", NULL, NULL, "nested-function", NESTED},
    {"at end of input|expected '}'", NULL, NULL, "brace-missing",
     "A closing brace is missing: each { needs its }."},
    {"expected ';'|or ';'", NULL, NULL, "semicolon-missing",
     "Each statement ends with a semicolon. Look too for a missing operator, or a bracket too "
     "many."},
    {"expected ')'|expected '('", NULL, NULL, "bracket-missing",
     "Count the brackets: each ( needs its ), and the whole condition of an `if` goes inside a "
     "pair."},
    {"read-only|const-qualified", NULL, NULL, "const-changed",
     "What is `const` keeps its first value. Take `const` off, or work in a variable of your own."},
    {"lvalue required|not assignable", NULL, NULL, "assignment-for-comparison",
     "A single = stores a value. To compare, use ==, <= or >=."},
    {"arguments to function|incompatible type", NULL, NULL, "wrong-arguments",
     "What is given here is not what is needed: check the number, order and types of the values."},
    {NULL, NULL, NULL, NULL,
     "The compiler could not read this line. If it looks right, look at the line before it."},
};

static bool contains_any(const char *text, const char *parts) {
    while (*parts) {
        int length = (int)strcspn(parts, "|");
        if (strstr(text, text_format("%.*s", length, parts).text)) {
            return true;
        }
        parts += parts[length] ? length + 1 : length;
    }
    return false;
}

static bool fits(const Advice *advice, const Symptoms *symptoms) {
    Token name = {symptoms->name.text, .length = (int)strlen(symptoms->name.text)};
    return (!advice->words || contains_any(symptoms->message.words.text, advice->words)) &&
           (!advice->names || token_is_any(name, advice->names)) &&
           (!advice->code || contains_any(symptoms->code.text, advice->code));
}

static Phrase spaced_code(const char *source, int line) {
    Phrase text = source_quote_line(source, line);
    Phrase code = {" "};
    for (Token token = {.start = text.text}; line > 0 && token_next_code(&token);) {
        text_append(&code, "%s ", strchr("\"'", *token.start) ? "" : token_text(token).text);
    }
    return code;
}

// A linker gives no line. A function that the file does define can only lack `static`.
static int line_of_name(const char *source, const char *name) {
    Outline outline = source_outline(source);
    const Function *function = outline_find(&outline, name);
    Token use = source_find(source, name);
    return use.length > 0 ? source_line_at(source, function ? function->start : use.start) : 0;
}

// For a missing semicolon, gcc may name the line after it.
static int line_of_semicolon(const char *source, const CompilerMessage *message) {
    const char *start = source_line_start(source, message->student_line);
    Token previous = {.start = source};
    Token first = token_after(previous);
    for (; first.length > 0 && first.start < start; first = token_after(first)) {
        previous = first;
    }
    bool is_before =
        strstr(message->words.text, text_format("';' before '%s", token_text(first).text).text);
    return is_before && previous.length > 0 && !token_is_any(previous, "; { }")
               ? source_line_at(source, previous.start)
               : message->student_line;
}

// How many more braces the function opens than it closes.
static int braces_left_open(const Function *function) {
    int depth = 0;
    for (Token token = function->name; token_next_code(&token) && token.start < function->end;) {
        depth += token_nesting(token, "{", "}");
    }
    return depth;
}

// A compiler notices a brace too few or too many only later, and often in another function or at
// the end of the file. So the first function up to there whose braces do not pair is blamed.
static bool explain_braces(Diagnosis *diagnosis, const char *source, const CompilerMessage *error) {
    bool is_about_shape = contains_any(
        error->words.text, "at end of input|expected '}'|definition is not allowed|"
                           "initialized like|illegal initializer|expected identifier or|"
                           "extraneous closing|'else'|expected expression|"
                           "expected declaration|expected function body|storage class");
    Outline outline = source_outline(source);
    for (int i = 0; i < outline.count && is_about_shape; i++) {
        const Function *function = &outline.functions[i];
        int line = source_line_at(source, function->name.start);
        int open = braces_left_open(function);
        if (open != 0 && line <= error->student_line) {
            *diagnosis = (Diagnosis){"brace-missing", line, {""}};
            paragraph_add(
                &diagnosis->hint,
                open > 0
                    ? "line %d: a } is missing in %s, which starts here. Each { needs its }."
                    : "line %d: a { is missing in %s, which starts here, or it has a } too many.",
                line, token_text(function->name).text);
            return true;
        }
    }
    return false;
}

Diagnosis compile_error_explain(const char *messages, const char *source) {
    Symptoms symptoms = {.message = messages_first_error(messages)};
    Diagnosis braces;
    if (explain_braces(&braces, source, &symptoms.message)) {
        return braces;
    }
    symptoms.name = message_name(&symptoms.message);
    int line = symptoms.message.student_line > 0 ? line_of_semicolon(source, &symptoms.message)
                                                 : line_of_name(source, symptoms.name.text);
    symptoms.code = spaced_code(source, line);
    const Advice *advice = ADVICE;
    while (!fits(advice, &symptoms)) {
        advice++;
    }

    Diagnosis diagnosis = {.mistake = advice->mistake, .line = line};
    if (line > 0) {
        paragraph_add(&diagnosis.hint, "line %d:", line);
    }
    const char *words = symptoms.message.words.text;
    paragraph_add(&diagnosis.hint, "%s%s", words, strchr(words, '?') ? "" : ".");
    // Advice that comes from the code alone may not be what the compiler's words are about.
    if (!advice->words && advice->code && contains_any(words, UNDECLARED) &&
        strstr(symptoms.code.text, text_format(" %s = ", symptoms.name.text).text)) {
        paragraph_add(&diagnosis.hint, "A new variable needs a type, as in `double %s = 0;`.",
                      symptoms.name.text);
    }
    if (line > 0 || advice->mistake) {
        paragraph_add(&diagnosis.hint, advice->advice, symptoms.name.text);
    }
    return diagnosis;
}
