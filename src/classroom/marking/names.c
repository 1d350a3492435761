#include "classroom/marking/names.h"

#include "classroom/checker/c/token.h"

#include <ctype.h>
#include <string.h>

static const char SEPARATORS[] = " -_.";

#define OLD_WORDS "old backup bak draft"
static const char ATTEMPT_WORDS[] = OLD_WORDS " attempt version v try new final fixed";
static const char WORK_WORDS[] =
    "answer answers assets assignment build code collision collisions feedback file files flappy "
    "homework hw images img instructions lab main marks mine my mywork notes pictures project "
    "readme report resources results "
    "solution solutions source src test tests work";
static const char CLASS_WORDS[] = "p period class section block form year grade set room hour";

// A longer number may be a student's.
enum { MOST_DIGITS_OF_ATTEMPT = 2 };

static bool is_among(Token word, const char *words) {
    Phrase lower = token_text(word);
    text_lower(lower.text);
    return token_is_any((Token){lower.text, .length = (int)strlen(lower.text)}, words);
}

bool name_has_ending(const char *name, const char *endings) {
    const char *dot = strrchr(name, '.');
    return dot && is_among((Token){dot + 1, .length = (int)strlen(dot + 1)}, endings);
}

bool name_is_in(const char *name, Language language) {
    return name_has_ending(name, LANGUAGES[language].endings);
}

const char *name_why_other_work(const char *name, Language language) {
    Phrase stem = text_format("%s", name_of_last_part(name));
    if (name_has_ending(stem.text, "txt")) { // as Notepad adds
        *strrchr(stem.text, '.') = '\0';
    }
    for (Language other = 0; other < LANGUAGE_COUNT; other++) {
        if (other != language && (name_is_in(name, other) || name_is_in(stem.text, other))) {
            return LANGUAGES[other].elsewhere;
        }
    }
    bool is_other = name_has_ending(name, "pdf doc docx odt rtf pages png jpg jpeg heic rar 7z gz "
                                          "exe ipynb java cs");
    return is_other ? LANGUAGES[language].not_this : NULL;
}

bool name_is_work(const char *name) {
    return name_is_in(name, LANGUAGE_C) || name_why_other_work(name, LANGUAGE_C) ||
           name_has_ending(name, "txt zip");
}

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte) || (unsigned char)byte >= 0x80;
}

static bool is_digit(char byte) {
    return isdigit((unsigned char)byte);
}

// Moves on to the next run of letters or of digits. False after the last.
static bool next_word(Token *word) {
    const char *start = token_end(*word);
    while (*start && !is_letter(*start) && !is_digit(*start)) {
        start++;
    }
    bool (*belongs)(char) = is_digit(*start) ? is_digit : is_letter;
    *word = (Token){.start = start};
    while (belongs(start[word->length])) {
        word->length++;
    }
    return word->length > 0;
}

static bool is_handout(Token word) {
    enum { MOST_SLIPS = 2 };
    Phrase lower = token_text(word);
    return is_among(word, "extra extras") ||
           text_distance(text_lower(lower.text), "exercises") <= MOST_SLIPS;
}

static NameKind kind_of(const char *name) {
    bool has_word = false;
    bool has_number = false;
    bool is_attempt = false;
    for (Token word = {.start = name}; next_word(&word);) {
        if (is_digit(*word.start) && word.length <= MOST_DIGITS_OF_ATTEMPT) {
            has_number = true;
        } else if (is_among(word, "copy")) { // a Mac's way to number files of one name
            has_word = true;
            has_number = true;
        } else if (is_among(word, ATTEMPT_WORDS)) {
            is_attempt = true;
        } else if (is_among(word, WORK_WORDS) || is_handout(word)) {
            has_word = true;
        } else {
            return NAME_OF_PERSON;
        }
    }
    if (is_attempt) {
        return NAME_OF_WORK;
    }
    if (!has_word) {
        return NAME_OF_PERSON;
    }
    return has_number ? NAME_OF_NUMBERED : NAME_OF_WORK;
}

// The handout's name may come before the student's or after it.
static Phrase without_handout(Phrase name) {
    Token first = {.start = name.text};
    next_word(&first);
    if (is_handout(first)) {
        return text_format("%s", token_end(first) + strspn(token_end(first), SEPARATORS));
    }
    Token last = first;
    for (Token word = first; next_word(&word);) {
        last = word;
    }
    if (!is_handout(last)) {
        return name;
    }
    int length = (int)(last.start - name.text);
    while (length > 0 && strchr(SEPARATORS, name.text[length - 1])) {
        length--;
    }
    return text_format("%.*s", length, name.text);
}

Name name_read(const char *name) {
    Phrase stem = text_format("%s", name);
    while (name_is_work(stem.text)) {
        *strrchr(stem.text, '.') = '\0';
    }
    NameKind kind = kind_of(stem.text);
    Phrase text = kind == NAME_OF_PERSON ? without_handout(stem) : stem;
    return (Name){kind, text.text[0] ? text : text_format("%s", name)};
}

bool name_is_of_class(const char *name) {
    Token first = {.start = name};
    next_word(&first);
    Token second = first;
    next_word(&second);
    if (is_digit(*first.start)) {
        return second.length == 1 && is_letter(*second.start) && !*token_end(second);
    }
    return is_among(first, CLASS_WORDS) && (second.length == 0 || is_digit(*second.start));
}

bool name_is_old(const char *path) {
    for (Token word = {.start = path}; next_word(&word);) {
        if (is_among(word, OLD_WORDS)) {
            return true;
        }
    }
    return false;
}

const char *name_of_last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Phrase name_of_first_part(const char *path) {
    return text_format("%.*s", (int)strcspn(path, "/"), path);
}

const char *name_after_first_part(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}
