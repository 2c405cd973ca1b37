/* Named ticks, kept in the history. */
#pragma once

#include "app/editor.h"

/* At the tick shown, unless it has one. */
void st_bookmarks_add(StEditor *editor);
void st_bookmarks_jump(StEditor *editor, bool forwards);

/* A menu button whose list jumps to them, renames them and deletes them. */
GtkWidget *st_bookmarks_button_new(StEditor *editor);
