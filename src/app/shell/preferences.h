/* The preferences window. A new group is a function and a line in preferences.c. */
#pragma once

#include <adwaita.h>

void st_preferences_show(GtkWindow *parent);

/* Rows bound to keys of st_settings(). The texts are translated, and `subtitle` may be NULL. */
void st_preferences_add_switch(AdwPreferencesGroup *group, const char *key, const char *title,
                               const char *subtitle);

/* Keeps the program light or dark as the settings say. */
void st_preferences_apply_style(void);
