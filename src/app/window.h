/* One document's window: the header, the docks around the map, and the transport bar. */
#pragma once

#include "app/editor.h"

#include <adwaita.h>

#define ST_TYPE_WINDOW (st_window_get_type())
G_DECLARE_FINAL_TYPE(StWindow, st_window, ST, WINDOW, AdwApplicationWindow)

typedef struct StFileQueue StFileQueue;
typedef struct StFileWatch StFileWatch;
typedef struct StFolderWatch StFolderWatch;
typedef struct _StDrafter StDrafter;

/* It is empty until its editor opens a document; the blank one that it has meanwhile is never
 * shown. */
StWindow *st_window_new(GtkApplication *application);
bool st_window_has_document(StWindow *self);
/* Shows the start page, unless it has a document. */
void st_window_offer_start(StWindow *self);

StEditor *st_window_get_editor(StWindow *self);
StFileQueue *st_window_get_file_queue(StWindow *self); /* NULL once it has closed. */
StFileWatch *st_window_get_file_watch(StWindow *self);
StFolderWatch *st_window_get_folder_watch(StWindow *self);
StDrafter *st_window_get_drafter(StWindow *self);
/* The main menu, which is a shorter one without a document. */
GMenuModel *st_window_get_menu(StWindow *self);
GMenuModel *st_window_get_data_menu(StWindow *self);

/* Brings a panel of dock/panel_table.c into view. The focus stays where it is, unless the panel
 * was hidden: then the docks are made anew, and it goes to the map. */
void st_window_show_panel(StWindow *self, const char *id);
GtkWidget *st_window_get_panel(StWindow *self, const char *id);

/* A dialog of NULL-terminated sentences that is only there to be read; none if there are none. */
void st_window_tell_list(StWindow *self, const char *heading, const char *const *sentences);
