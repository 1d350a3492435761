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
        fprintf(out, "; %s (%s; default %s)\n", SETTINGS[i].help, setting_allowed(i).text,
                setting_format(i, SETTINGS[i].initial).text);
        print_value(out, settings, i, "\n");
    }
}

// Prints a "key = value ; comment" line with another value in it.
static void print_edited(FILE *out, const char *line, size_t length, const char *value) {
    size_t start = strcspn(line, "=:") + 1;
    start += strspn(line + start, " \t");
    size_t end = start + strcspn(line + start, " \t;#\r\n");
    fprintf(out, "%.*s%s%.*s", (int)start, line, value, (int)(length - end), line + end);
}

static void print_line(FILE *out, const char *line, size_t length, int number, const IniFile *file,
                       const Settings *settings) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        double value = settings_get(settings, i);
        if (file->layer.line[i] == number && value != settings_get(&file->layer.values, i)) {
            print_edited(out, line, length, setting_format(i, value).text);
            return;
        }
    }
    fwrite(line, 1, length, out);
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
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\r\n");
        print_line(out, text, length, number, file, settings);
        fputs(newline, out);
        text += length;
        text += (text[0] != '\0') + (text[0] == '\r' && text[1] == '\n');
        for (int i = 0; i < SETTING_COUNT; i++) {
            if (needs_adding(file, settings, i) && file->section_line[i] == number) {
                print_value(out, settings, i, newline);
            }
        }
    }
    print_new_sections(out, file, settings, newline);
}
