/* Deleting rows. If anything uses them, it first lists the uses and offers a replacement. An id
 * that no row has is replaced in the same way. */
#pragma once

#include "app/window.h"

void st_delete_rows(StWindow *window, StRegistry registry, const char *const *ids);
