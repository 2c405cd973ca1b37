/* The folders that the user has given us. In a sandbox, a file chosen alone comes without its
 * neighbours; the same file, reached through such a folder, has its data folder beside it. */
#pragma once

#include <gio/gio.h>

/* These two are for the main thread. Outside a sandbox there is nothing to remember. */
void st_grants_add(GFile *folder);
GStrv st_grants_list(void);

/* `file` as one of those folders shows it, or NULL. A copy, such as another checkout's, isn't
 * taken for it. It may run on any thread. */
GFile *st_grants_find(GStrv grants, GFile *file);
