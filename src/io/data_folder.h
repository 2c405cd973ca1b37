/* Data folders on disk; docs/data.md describes them. Errors name the file. All of it may run on
 * any thread. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

/* Paths are absolute. */
bool st_data_folder_exists(const char *path);
StFolder *st_data_folder_read(const char *path, GError **error);
/* Rewrites the files whose rows differ from those stored, and of them only what differs. If another
 * program has changed any of those files meanwhile, or any can't be written, it writes none. */
bool st_data_folder_save(const StFolder *folder, GError **error);
/* The same, with the text of a colony file as part of it. */
bool st_data_folder_save_with(const StFolder *folder, GFile *colony, GBytes *text, GError **error);

/* The folder at `path`, which is made from all of `defs` unless it is there already. `made` says
 * which. */
StFolder *st_data_folder_obtain(const StDefs *defs, const char *path, bool *made, GError **error);
/* `start` under that folder. If `made` from its data, its own rows go, since the folder has them.
 */
StWorld *st_data_folder_adopt(const StWorld *start, const StFolder *folder, bool made,
                              GError **error);

/* The absolute path that `relative` names from the colony file `file`. */
char *st_data_folder_locate(GFile *file, const char *relative);
/* The reverse. It fails if a sandbox's portal shows the two apart, so that no true path is known.
 */
char *st_data_folder_relate(GFile *file, const char *path, GError **error);
