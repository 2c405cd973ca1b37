/* Asks for the size, seed and kind of a new map. */
#pragma once

#include "app/window.h"

#define ST_TYPE_NEW_DIALOG (st_new_dialog_get_type())
G_DECLARE_FINAL_TYPE(StNewDialog, st_new_dialog, ST, NEW_DIALOG, AdwMessageDialog)

void st_new_dialog_show(StWindow *window);
