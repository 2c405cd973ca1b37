/* A sandbox's document portal. It shows each file or folder that the user chose, a grant, alone in
 * a folder of its own: /run/user/1000/doc/ID/NAME. Such paths work, but mean nothing to people. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* `path` as far as its ID, or NULL if it isn't seen through the portal. */
char *st_portal_grant_of(const char *path);
bool st_path_is_in_portal(const char *path); /* These two accept NULL. */

/* Where the user knows `file` to be: itself outside the portal, and NULL if the portal, as an old
 * one does, keeps that from us. */
GFile *st_portal_locate(GFile *file);

/* `text` with each portal path put as the user knows it, or else from the grant's name on. */
char *st_portal_unmask(const char *text);
