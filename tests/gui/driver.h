/* Works the real window with real pointer and key events, sent by xdotool through the X server.
 * The window runs in the test's own process, so that the test can see where its widgets are and
 * what its document holds. Everything here aborts the test on failure. */
#pragma once

#include "app/window.h"

/* Sets up GLib's test framework too. */
void gui_init(int *argc, char ***argv);

/* A new window, with the sample or with no document. Settings go back when the test ends. */
StWindow *gui_open_window(void);
StWindow *gui_open_start_page(void);
/* It waits for the document. */
StWindow *gui_open_file(GFile *file);
/* It gets the keyboard. */
StWindow *gui_newest_window(void);
guint gui_count_windows(void);
void gui_close_window(StWindow *window);
/* In a folder of this test's own, whose name has a space and an accent. */
char *gui_path(const char *name);
/* Where a sandbox's portal would show `name`, which may be NULL. It makes the folder `grant`. */
char *gui_portal_path(const char *grant, const char *name);

/* Runs the main loop until `condition` holds. */
#define GUI_WAIT_FOR(condition)                                                                    \
    for (gint64 began = g_get_monotonic_time(); !(condition);)                                     \
    gui_poll(began, G_STRLOC ": " #condition)
void gui_poll(gint64 began, const char *what);
/* Until the object behind a weak pointer is freed. */
void gui_wait_until_freed(gpointer const *weak);
/* Handles every event that the server has, and lays out what they changed. */
void gui_settle(void);

/* Each waits for a mapped widget within `root`. `action` is detailed, like "win.tool::brush". */
GtkWidget *gui_find_type(gpointer root, GType type);
GtkWidget *gui_find_label(gpointer root, const char *text);
GtkWidget *gui_find_action(gpointer root, const char *action);
GtkWidget *gui_find_named(gpointer root, const char *name);
/* NULL if there is none now. */
GtkWidget *gui_shown(gpointer root, GType type);
/* Whether a mapped label within `root` contains that text. */
bool gui_shows(gpointer root, const char *text);

/* Waits for a dialog, and gives it the keyboard. */
GtkWindow *gui_dialog(GType type);
bool gui_has_dialog(GType type);
/* Clicks a button of the message dialog, and waits for it to go. */
void gui_answer(StWindow *window, const char *button);
/* Types the path into the file chooser, and waits for it to go. */
void gui_choose(StWindow *window, const char *path);

/* There is no window manager to do it. */
void gui_focus(GtkWindow *window);
void gui_key(const char *keys); /* As xdotool names them, like "ctrl+s"; spaces part several. */
void gui_hold(const char *verb, const char *key); /* "keydown" or "keyup". */
void gui_type(const char *text);
void gui_button(const char *verb, int button); /* "click", "mousedown" or "mouseup". */
void gui_point(GtkWidget *widget, double x, double y);
void gui_click(GtkWidget *widget);
/* From the middle of one widget to a point of another, as drag and drop. */
void gui_drag_and_drop(GtkWidget *from, GtkWidget *to, double x, double y);

/* One of the window's own, without "win.". It must be enabled. */
void gui_act(StWindow *window, const char *action);
/* It waits for the replay to catch up. */
void gui_seek(StWindow *window, StTick tick);

void gui_point_at_cell(StWindow *window, StCell cell);
void gui_click_cell(StWindow *window, StCell cell);
/* In one jump, as the fastest stroke would. */
void gui_drag_cells(StWindow *window, StCell from, StCell to);
/* Clicks its shelf, like "walls", then the palette's entry. */
void gui_pick(StWindow *window, const char *shelf, const char *label);

StDocument *gui_document(StWindow *window);
const StWorld *gui_world(StWindow *window);
/* GFile: the drafts in the data folder, whoever holds them. */
GPtrArray *gui_list_drafts(void);
/* The document as it would be saved. */
char *gui_document_text(StWindow *window);
/* Makes it a blank map of 30×20, through the dialog. */
void gui_new_blank_map(StWindow *window);
