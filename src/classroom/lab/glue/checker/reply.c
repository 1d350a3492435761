#include "classroom/checker/quote.h"
#include "lab.h"

Buffer *reply_start(void) {
    static Buffer reply;
    buffer_free(&reply);
    buffer_add(&reply, "{");
    return &reply;
}

const char *reply_error(const Error *error) {
    Buffer *reply = reply_start();
    reply_text(reply, "error", error->message);
    return reply_close(reply, "}");
}

void reply_text(Buffer *reply, const char *key, const char *text) {
    buffer_format(reply, "\"%s\":", key);
    quote_json(reply, text);
    buffer_add(reply, ",");
}

void reply_take_text(Buffer *reply, const char *key, Buffer *text) {
    reply_text(reply, key, buffer_text(text));
    if (text->failed) {
        reply->failed = true;
    }
    buffer_free(text);
}

void reply_number(Buffer *reply, const char *key, double number) {
    buffer_format(reply, "\"%s\":%.17g,", key, number);
}

void reply_flag(Buffer *reply, const char *key, bool flag) {
    buffer_format(reply, "\"%s\":%s,", key, flag ? "true" : "false");
}

const char *reply_close(Buffer *reply, const char *closer) {
    if (reply->size > 0 && reply->bytes[reply->size - 1] == ',') {
        reply->bytes[--reply->size] = '\0';
    }
    buffer_add(reply, closer);
    return reply->failed ? "{\"error\":\"out of memory\"}" : buffer_text(reply);
}
