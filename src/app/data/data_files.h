/* Files that go into or come out of a registry. Each asks for the file first. */
#pragma once

#include "app/window.h"

void st_registry_export_csv(StWindow *window, StRegistry registry);
void st_registry_import_csv(StWindow *window, StRegistry registry);
/* Copies a PNG into the data folder, and makes it the look of the rows. */
void st_rows_choose_picture(StWindow *window, StRegistry registry, const char *const *ids);
