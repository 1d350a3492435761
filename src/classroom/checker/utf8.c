#include "classroom/checker/utf8.h"

#include "base/array.h"

// A letter's first byte tells its length and its highest bits. Each later byte has six more bits.
static const struct {
    unsigned first_byte, last_byte;
    int length;
    unsigned least_code;
} FORMS[] = {
    {0x00, 0x7F, 1, 0}, {0xC0, 0xDF, 2, 0x80}, {0xE0, 0xEF, 3, 0x800}, {0xF0, 0xF7, 4, 0x10000}};

enum { FIRST_LATER_BYTE = 0x80, LAST_LATER_BYTE = 0xBF, LATER_VALUES = 64 };
enum { FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CODE = 0x10FFFF };

Letter utf8_letter(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    const Letter invalid = {bytes[0], 1, false};
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        if (bytes[0] < FORMS[form].first_byte || bytes[0] > FORMS[form].last_byte) {
            continue;
        }
        unsigned code = bytes[0] - FORMS[form].first_byte;
        for (int i = 1; i < FORMS[form].length; i++) {
            if (bytes[i] < FIRST_LATER_BYTE || bytes[i] > LAST_LATER_BYTE) {
                return invalid;
            }
            code = code * LATER_VALUES + (unsigned)(bytes[i] - FIRST_LATER_BYTE);
        }
        bool is_surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
        if (code >= FORMS[form].least_code && code <= LAST_CODE && !is_surrogate) {
            return (Letter){code, FORMS[form].length, true};
        }
    }
    return invalid;
}
