#include "settings/ini_file.h"

#include <string.h>

static bool same_section(int a, int b) {
    return strcmp(setting_section(a).text, setting_section(b).text) == 0;
}

static void print_value(FILE *out, const Settings *settings, int index, const char *newline) {
    fprintf(out, "%s = %s%s", setting_key(index),
            setting_format(index, settings_get(settings, index)).text, newline);
}

void ini_file_print(FILE *out, const Settings *settings) {
    fprintf(out, "; Flappy's settings. Save this as flappy.ini and a running game follows it.\n");
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (i == 0 || !same_section(i, i - 1)) {
            fprintf(out, "\n[%s]\n", setting_section(i).text);
        }
        fprintf(out, "; %s (%s; default %s)\n", SETTINGS[i].help,
                setting_allowed(&SETTINGS[i]).text, setting_format(i, SETTINGS[i].initial).text);
        print_value(out, settings, i, "\n");
    }
}

// Prints the line that runs from `start` to `end` of the text, with its value replaced if need be.
static void print_line(FILE *out, const char *text, size_t start, size_t end, int number,
                       const IniFile *file, const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (file->layer.line[i] == number && value != settings_get(&file->layer.values, i)) {
            fwrite(text + start, 1, file->value_start[i] - start, out);
            fputs(setting_format(i, value).text, out);
            start = file->value_start[i] + file->value_length[i];
        }
    }
    fwrite(text + start, 1, end - start, out);
}

static bool needs_adding(const IniFile *file, const Settings *settings, int index) {
    return !file->layer.line[index] && settings_get(settings, index) != SETTINGS[index].initial;
}

static void print_new_sections(FILE *out, const IniFile *file, const Settings *settings,
                               const char *newline) {
    int last = -1;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (needs_adding(file, settings, i) && !file->section_line[i]) {
            if (last < 0 || !same_section(i, last)) {
                fprintf(out, "%s[%s]%s", newline, setting_section(i).text, newline);
            }
            print_value(out, settings, i, newline);
            last = i;
        }
    }
}

void ini_file_reprint(FILE *out, const char *text, const IniFile *file, const Settings *settings) {
    const char *newline = strstr(text, "\r\n") ? "\r\n" : "\n";
    size_t start = 0;
    for (int number = 1; text[start]; number++) {
        size_t end = start + strcspn(text + start, "\r\n");
        print_line(out, text, start, end, number, file, settings);
        fputs(newline, out);
        start = end + (text[end] != '\0') + (text[end] == '\r' && text[end + 1] == '\n');
        for (int i = 0; i < SETTING_COUNT; i++) {
            if (needs_adding(file, settings, i) && file->section_line[i] == number) {
                print_value(out, settings, i, newline);
            }
        }
    }
    print_new_sections(out, file, settings, newline);
}
