/* Keeps the keys of playback and of the tools out of a text field that the user has done with. */
#pragma once

#include <gtk/gtk.h>

/* From now on, a click outside the window's text fields gives `map` the focus that one of them had,
 * unless what was clicked takes it. A spin button without "focus-on-click" keeps the focus only if
 * its text is clicked. */
void st_key_focus_attach(GtkWindow *window, GtkWidget *map);
