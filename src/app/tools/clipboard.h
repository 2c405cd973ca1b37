/* The selection to and from the system clipboard, as the JSON text of a clip. */
#pragma once

#include "app/window.h"

void st_clipboard_copy(StWindow *window);
void st_clipboard_cut(StWindow *window);
/* Takes it up as the stamp, for the user to put down. */
void st_clipboard_paste(StWindow *window);
