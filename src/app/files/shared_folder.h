/* The one state in memory of a data folder, which every window that uses it follows. It lives on
 * the main thread, for as long as any does.
 *
 * Signal: "changed", without arguments, when its rows, its pictures or what is stored change. */
#pragma once

#include "defs/folder.h"

#include <gio/gio.h>

#define ST_TYPE_SHARED_FOLDER (st_shared_folder_get_type())
G_DECLARE_FINAL_TYPE(StSharedFolder, st_shared_folder, ST, SHARED_FOLDER, GObject)

/* The one for that path. It takes on whatever unsaved changes `folder` has. */
StSharedFolder *st_shared_folder_join(const StFolder *folder);
const StFolder *st_shared_folder_get(StSharedFolder *self); /* Good until the next signal. */
bool st_shared_folder_is_unsaved(StSharedFolder *self);

/* A window changed the rows, and may have added a picture. */
void st_shared_folder_edit(StSharedFolder *self, const StFolder *from, const StFolder *to);

/* The places that were changed both in `disk` and, unsaved, here. */
GPtrArray *st_shared_folder_list_clashes(StSharedFolder *self, const StFolder *disk);
/* Takes on what has changed on disk, and keeps the unsaved changes. */
void st_shared_folder_reload(StSharedFolder *self, const StFolder *disk, bool mine_wins);
/* What to write. Reading that back, even before the save has reported, is then no change. */
StFolder *st_shared_folder_begin_save(StSharedFolder *self);
void st_shared_folder_end_save(StSharedFolder *self, const StFolder *written);

/* The dialog in which some window is asking about a clash, or NULL. */
GObject *st_shared_folder_get_question(StSharedFolder *self);
void st_shared_folder_set_question(StSharedFolder *self, GObject *dialog);
