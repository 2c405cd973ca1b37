/* Asks for the name and id of a row that is to be added, copied or renamed, and does it. */
#pragma once

#include "app/window.h"

void st_name_dialog_add(StWindow *window, StRegistry registry);
void st_name_dialog_duplicate(StWindow *window, StRegistry registry, const char *id);
void st_name_dialog_rename(StWindow *window, StRegistry registry, const char *id);
