// What differs between operating systems. Each folder beside this file implements it for one
// of them, and the Makefile picks the folder. Paths are UTF-8. A function that fails sets errno.
#ifndef PLATFORM_OS_H
#define PLATFORM_OS_H

#include <stdbool.h>
#include <stdio.h>

// Sets the system up for the program and runs it, with its arguments in UTF-8. Returns its status.
typedef int Program(int argc, char **argv);
int os_run_program(Program *program, int argc, char **argv);

// The folder for the user's own files, made if need be, in memory for SDL_free. NULL if there is
// none.
char *os_user_folder(void);

// strerror, in words that suit the system.
const char *os_error_text(int number);

// fopen.
FILE *os_open(const char *path, const char *mode);

// Waits until what was written to the file is on the disk.
bool os_flush(FILE *file);

// Renames a file in one step, replacing any file at `to`.
bool os_replace(const char *from, const char *to);

bool os_remove(const char *path);

// Waits until no other process holds this open file. Closing it lets go.
bool os_lock(FILE *file);

// True for a device or a pipe, such as /dev/stdout, which can be written but not replaced.
bool os_is_stream(const char *path);

// The file that a link leads to, in memory to free; a copy of `path` if it is no link.
char *os_follow_links(const char *path);

// Gives the open file the permissions of the one at `path`, if there is one and the system lets us.
void os_copy_permissions(const char *path, FILE *file);

int os_process_id(void);

// False only when there is surely no such process.
bool os_process_exists(int id);

// False when the machine plainly has no graphics chip, so that trying one would only waste time.
bool os_may_have_gpu(void);

// True, once, when the window can no longer be drawn in and must be opened again. A browser may
// take a page's graphics away at any time.
bool os_window_was_lost(void);

// Shows `query`, such as "lesson=boxes&page=2", in the web page's address, so that a reload comes
// back to it. "lesson=" is the lessons' menu and "" is the game; packaging/web/link.js lists the
// keys. Back and Forward stop wherever `lesson` or `page` changed. It may be called every frame.
// On a desktop it does nothing.
void os_set_address(const char *query);

// The settings that are being played, as "preset=moon&set=pipes.gap=120". In the web page's address
// they take the place of those that a link gave. On a desktop it does nothing.
void os_set_mode(const char *query);

// True when the screen is mainly used with fingers.
bool os_has_touch_screen(void);

// A browser raises its keyboard only for a text box of its own. These lay one, which starts with
// `text`, over that place in the window; copy out what it holds, if it is showing; and take it
// away. On a desktop they do nothing.
void os_show_text_box(const char *text, int x, int y, int width, int height);
void os_read_text_box(char *text, size_t size);
void os_hide_text_box(void);

// The whole link that opens the web page with `query`, in memory to free. NULL on a desktop.
char *os_link(const char *query);

// Puts the text on the clipboard. False if it did not get there.
bool os_copy_text(const char *text);

// Shows the text where it can be selected: over the web page, or else in the terminal.
void os_show_to_copy(const char *text);

// A page may not. What the user pastes into one arrives as dropped text.
bool os_can_read_clipboard(void);

// Calls `frame` until it returns false, and `wait` in between unless the system paces frames
// itself. Closing the terminal, a pipe from the output or the web page ends the loop too, so that
// the game can save.
void os_run_loop(bool (*frame)(void *), void (*wait)(void *), void *context);

#endif
