/* Switching a map's packs, and catching its machines up on time away. */
#pragma once

#include "app/window.h"

void st_packs_dialog_show(StWindow *window);
void st_catch_up_dialog_show(StWindow *window);
