/* The colonies last opened or saved. The settings' key "recent-files" has their URIs. */
#pragma once

#include <gio/gio.h>

void st_recent_add(GFile *file);
void st_recent_remove(GFile *file);

/* Keeps an entry in `menu` for each. */
void st_recent_fill_menu(GMenu *menu);
