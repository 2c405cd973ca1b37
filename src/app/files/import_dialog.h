/* Shows what a map to be imported is made of, and lets the user say what each part becomes. */
#pragma once

#include "app/files/file_queue.h"

#define ST_TYPE_IMPORT_DIALOG (st_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(StImportDialog, st_import_dialog, ST, IMPORT_DIALOG, AdwWindow)

/* Reads the file of `job`, and its legend if it has one, and then asks. If the user goes ahead,
 * `job` is started with their choices as its rules. */
void st_import_dialog_show(StWindow *window, StFileJob *job);
