/* Lists every entry of a menu that has keys, under the submenu that it is in. */
#pragma once

#include <gtk/gtk.h>

void st_shortcuts_window_show(GtkWindow *parent, GMenuModel *menu);
