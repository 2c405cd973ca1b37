/* Where rows are used, as a list. */
#pragma once

#include "app/editor.h"

/* Makes `list` show the uses of the rows, and gives their number. With `jumps`, activating one goes
 * there. */
guint st_uses_list_fill(GtkListBox *list, StEditor *editor, StRegistry registry,
                        const char *const *ids, bool jumps);
