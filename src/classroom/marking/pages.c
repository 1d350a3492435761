#include "classroom/marking/pages.h"

#include "base/embedded.h"
#include "classroom/checker/quote.h"

#include <string.h>

void page_add_html(Buffer *out, const char *format, const char *const *texts) {
    for (const char *gap; *texts && (gap = strstr(format, "%s")); format = gap + strlen("%s")) {
        buffer_add_bytes(out, format, (size_t)(gap - format));
        quote_html(out, *texts++);
    }
    buffer_add(out, format);
}

void page_add_hint(Buffer *out, const char *hint) {
    Paragraph copy = {""};
    paragraph_add(&copy, "%s", hint);
    char *rest = copy.text;
    for (char *open, *close; (open = strchr(rest, '`')) && (close = strchr(open + 1, '`'));
         rest = close + 1) {
        *open = *close = '\0';
        PAGE_HTML(out, "%s<code>%s</code>", rest, open + 1);
    }
    quote_html(out, rest);
}

void page_add_head(Buffer *out, const char *title) {
    PAGE_HTML(out,
              "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
              "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
              "<meta http-equiv=Content-Security-Policy "
              "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
              "<title>%s</title>\n",
              title);
    buffer_format(out, "<style>\n%s</style>\n", embedded_find("exercises/report.css")->data);
    PAGE_HTML(out, "<h1>%s</h1>\n", title);
}
