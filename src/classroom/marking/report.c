#include "classroom/marking/report.h"

#include "base/embedded.h"
#include "classroom/checker/quote.h"

#include <ctype.h>
#include <string.h>

void report_add_csv(Buffer *out, const Roster *roster, MarkColumns columns) {
    buffer_add(out, "\xEF\xBB\xBF");
    gradebook_add_csv_heading(out, columns);
    for (int i = 0; i < roster->count; i++) {
        gradebook_add_csv(out, columns, &roster->students[i]->sheet);
    }
}

Phrase report_page_name(const Roster *roster, int student) {
    enum { LONGEST = 48 };
    Phrase name = text_format("%03d-", student + 1);
    for (const char *at = roster->students[student]->sheet.student;
         *at && strlen(name.text) < LONGEST; at++) {
        unsigned char letter = (unsigned char)*at;
        if (letter < 0x80 && (isalnum(letter) || name.text[strlen(name.text) - 1] != '-')) {
            text_append(&name, "%c", isalnum(letter) ? tolower(letter) : '-');
        }
    }
    int length = (int)strlen(name.text);
    return text_format("%.*s.html", length - (name.text[length - 1] == '-'), name.text);
}

void report_add_html(Buffer *out, const char *format, const char *const *texts) {
    for (const char *gap; *texts && (gap = strstr(format, "%s")); format = gap + strlen("%s")) {
        buffer_add_bytes(out, format, (size_t)(gap - format));
        quote_html(out, *texts++);
    }
    buffer_add(out, format);
}

void report_add_hint(Buffer *out, const char *hint) {
    Paragraph copy = {""};
    paragraph_add(&copy, "%s", hint);
    char *rest = copy.text;
    for (char *open, *close; (open = strchr(rest, '`')) && (close = strchr(open + 1, '`'));
         rest = close + 1) {
        *open = *close = '\0';
        REPORT_HTML(out, "%s<code>%s</code>", rest, open + 1);
    }
    quote_html(out, rest);
}

void report_add_head(Buffer *out, const char *title) {
    REPORT_HTML(out,
                "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
                "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
                "<meta http-equiv=Content-Security-Policy "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                "<title>%s</title>\n",
                title);
    buffer_format(out, "<style>\n%s</style>\n", embedded_find("exercises/report.css")->data);
    REPORT_HTML(out, "<h1>%s</h1>\n", title);
}
