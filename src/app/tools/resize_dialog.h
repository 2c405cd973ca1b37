/* Asks for the map's new size, and says beforehand what that would cost. */
#pragma once

#include "app/window.h"

#define ST_TYPE_RESIZE_DIALOG (st_resize_dialog_get_type())
G_DECLARE_FINAL_TYPE(StResizeDialog, st_resize_dialog, ST, RESIZE_DIALOG, AdwMessageDialog)

void st_resize_dialog_show(StWindow *window);
/* Filled in to keep just the selected cells. */
void st_resize_dialog_show_crop(StWindow *window);
