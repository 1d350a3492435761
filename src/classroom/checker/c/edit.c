#include "classroom/checker/c/edit.h"

#include "base/array.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Single edits leave room for those that are made from them.
enum { MAX_SINGLE_EDITS = MAX_EDITS * 3 / 4, LONGEST_CODE = 60 };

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

// Past the limit, the last place is written over.
Edit *edit_start(const Editor *editor, EditKind kind, Extent look_at, const char *change) {
    Edits *edits = editor->edits;
    if (edits->count < MAX_SINGLE_EDITS) {
        edits->count++;
    }
    Edit *edit = &edits->items[edits->count - 1];
    *edit = (Edit){kind, editor->body->tokens[look_at.from].start, body_text(editor->body, look_at),
                   .places = 1};
    edit->likeness[SAME_CHANGE] = hash_either_axis(hash_int(0, kind), change);
    edit->likeness[SAME_CHANGE_TO_LIKE_CODE] =
        hash_either_axis(edit->likeness[SAME_CHANGE], edit->code.text);
    if (strlen(edit->code.text) > LONGEST_CODE) {
        edit->code = text_format("%.*s...", LONGEST_CODE, edit->code.text);
    }
    return edit;
}

// The spaces keep the new text from running into its neighbours.
static void splice(Edit *edit, const char *at, const char *end, const char *text) {
    Splice *added = &edit->splices[edit->splice_count++];
    *added = (Splice){at, (int)(end - at), ""};
    snprintf(added->text, sizeof added->text, " %s ", text);
}

void edit_splice(const Editor *editor, Edit *edit, Extent extent, const char *text) {
    const Token *tokens = editor->body->tokens;
    const char *end = token_end(tokens[extent.to - 1]);
    splice(edit, extent.from < extent.to ? tokens[extent.from].start : end, end, text);
}

void edit_replace(const Editor *editor, EditKind kind, Extent look_at, Extent extent,
                  const char *text) {
    edit_splice(editor, edit_start(editor, kind, look_at, text), extent, text);
}

void edit_wrap(const Editor *editor, EditKind kind, Extent extent, const char *before,
               const char *after) {
    if (extent.from < extent.to) {
        Edit *edit = edit_start(editor, kind, extent, text_format("%s%s", before, after).text);
        edit_splice(editor, edit, (Extent){extent.from, extent.from}, before);
        edit_splice(editor, edit, (Extent){extent.to, extent.to}, after);
    }
}

void edits_add_all(const Editor *editor) {
    const Body *body = editor->body;
    for (int at = 2; at + 1 < body->count; at++) {
        if (body_is(body, at, "printf fprintf puts")) {
            at = body->partners[at + 1];
        } else if (at > body->opening) {
            edit_operators(editor, at);
            edit_values(editor, at);
            edit_statements(editor, at);
            edit_quantities(editor, at);
        } else if (body_is(body, at, "int")) {
            edit_statements(editor, at);
        }
    }
}

static bool clash(const Splice *a, const Splice *b) {
    return a->at < b->at + b->length && b->at < a->at + a->length;
}

// Keeps the splices in the order of the source. What is only added goes before what is replaced.
static void insert_splice(Edit *edit, const Splice *added) {
    int i = edit->splice_count++;
    for (; i > 0 && (edit->splices[i - 1].at > added->at ||
                     (edit->splices[i - 1].at == added->at && edit->splices[i - 1].length > 0));
         i--) {
        edit->splices[i] = edit->splices[i - 1];
    }
    edit->splices[i] = *added;
}

bool edit_join(Edit *edit, const Edit *other) {
    if (edit->splice_count + other->splice_count > MAX_SPLICES) {
        return false;
    }
    for (int i = 0; i < edit->splice_count; i++) {
        for (int j = 0; j < other->splice_count; j++) {
            if (clash(&edit->splices[i], &other->splices[j])) {
                return false;
            }
        }
    }
    for (int j = 0; j < other->splice_count; j++) {
        insert_splice(edit, &other->splices[j]);
    }
    return true;
}

// The edit at `first` with all those like it. It has one place if there are none, or if one comes
// before it.
static Edit everywhere(const Edits *edits, int singles, int first, Likeness likeness) {
    const Edit *model = &edits->items[first];
    Edit joined = *model;
    for (int i = 0; i < singles; i++) {
        if (i != first && edits->items[i].likeness[likeness] == model->likeness[likeness]) {
            if (i < first) {
                return *model;
            }
            if (edit_join(&joined, &edits->items[i])) {
                joined.places++;
            }
        }
    }
    return joined;
}

// Ties are broken too, or each system's qsort would give its own order.
static int likelier_first(const void *first, const void *second) {
    const Edit *a = first;
    const Edit *b = second;
    long long differences[] = {
        (int)a->kind - (int)b->kind,
        a->places - b->places,
        a->place - b->place,
        a->splices[0].at - b->splices[0].at,
        strcmp(a->splices[a->splice_count - 1].text, b->splices[b->splice_count - 1].text),
        strcmp(a->code.text, b->code.text)};
    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] > 0 ? 1 : -1;
        }
    }
    return 0;
}

void edits_finish(Edits *edits, EditKinds kinds) {
    int singles = 0;
    for (int i = 0; i < edits->count; i++) {
        if (kinds.has[edits->items[i].kind]) {
            edits->items[singles++] = edits->items[i];
        }
    }
    edits->count = singles;
    for (int i = 0; i < singles && edits->count + 2 <= MAX_EDITS; i++) {
        Edit all = everywhere(edits, singles, i, SAME_CHANGE);
        Edit on_both_axes = everywhere(edits, singles, i, SAME_CHANGE_TO_LIKE_CODE);
        if (all.places > 1) {
            edits->items[edits->count++] = all;
        }
        if (on_both_axes.places > 1 && on_both_axes.places != all.places) {
            edits->items[edits->count++] = on_both_axes;
        }
    }
    qsort(edits->items, (size_t)edits->count, sizeof(Edit), likelier_first);
}
