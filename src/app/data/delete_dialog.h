/* Deleting rows. If anything uses them, it first lists the uses and offers a replacement. */
#pragma once

#include "app/window.h"

void st_delete_rows(StWindow *window, StRegistry registry, const char *const *ids);
