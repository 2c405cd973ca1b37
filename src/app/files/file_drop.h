/* Opening colonies, Tiled maps and pictures by dropping them on a window. */
#pragma once

#include "app/window.h"

void st_file_drop_attach(StWindow *window);
