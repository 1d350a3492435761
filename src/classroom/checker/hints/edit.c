#include "classroom/checker/hints/edit.h"

#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_CODE = 60 };

static char as_for_x(char letter) {
    switch (letter) {
    case 'y':
        return 'x';
    case 'Y':
        return 'X';
    case 'h':
        return 'w';
    default:
        return letter;
    }
}

// Code for y counts as the same as the matching code for x.
static uint64_t hash_either_axis(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = hash_int(hash, (uint64_t)as_for_x(*text));
    }
    return hash;
}

Edit *edit_add(Reading *reading, EditKind kind, const char *place, Phrase code,
               const char *change) {
    if (reading->count < MAX_EDITS) {
        reading->count++;
    }
    Edit *edit = &reading->edits[reading->count - 1];
    *edit = (Edit){kind, place, .code = code};
    edit->likeness[SAME_CHANGE] = hash_either_axis(hash_int(0, kind), change);
    edit->likeness[SAME_CHANGE_TO_LIKE_CODE] =
        hash_either_axis(edit->likeness[SAME_CHANGE], code.text);
    if (strlen(code.text) > LONGEST_CODE) {
        edit->code = text_format("%.*s...", LONGEST_CODE, code.text);
    }
    return edit;
}

// The spaces keep the new text from running into its neighbours.
void edit_add_splice(Edit *edit, const char *at, const char *end, const char *text) {
    if (edit->splice_count < MAX_SPLICES) {
        Splice *added = &edit->splices[edit->splice_count++];
        *added = (Splice){at, (int)(end - at), ""};
        snprintf(added->text, sizeof added->text, " %s ", text);
    }
}

static bool clash(const Splice *a, const Splice *b) {
    return a->at < b->at + b->length && b->at < a->at + a->length;
}

// What is only added goes before what is replaced.
static bool comes_after(const Splice *a, const Splice *b) {
    return a->at > b->at || (a->at == b->at && a->length > 0);
}

bool patch_add(CodePatch *patch, const Edit *edit) {
    for (int i = 0; i < patch->count; i++) {
        for (int j = 0; j < edit->splice_count; j++) {
            if (clash(patch->splices[i], &edit->splices[j])) {
                return false;
            }
        }
    }
    for (const Splice *added = edit->splices; added < edit->splices + edit->splice_count; added++) {
        int i = patch->count++;
        for (; i > 0 && comes_after(patch->splices[i - 1], added); i--) {
            patch->splices[i] = patch->splices[i - 1];
        }
        patch->splices[i] = added;
    }
    return true;
}

void patch_write(const CodePatch *patch, const char *start, const char *end, Buffer *out) {
    for (int i = 0; i < patch->count; i++) {
        const Splice *splice = patch->splices[i];
        if (splice->at >= start && splice->at + splice->length <= end) {
            buffer_format(out, "%.*s%s", (int)(splice->at - start), start, splice->text);
            start = splice->at + splice->length;
        }
    }
    buffer_add_bytes(out, start, (size_t)(end - start));
}
