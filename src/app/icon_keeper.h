/* GTK loads an icon on a thread that may end up dropping its last reference. Until that thread has
 * taken the dead icon out of the theme's cache, a lookup can be handed it (seen in GTK 4.8). */
#pragma once

/* From now on named icons are never freed; there are about a hundred. Call it once. */
void st_keep_icons(void);
