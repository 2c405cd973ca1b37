/* The window's actions on the rows that the Data panel has selected. */
#pragma once

#include "app/data/data_panel.h"
#include "app/window.h"

/* `table` gets the keys that mean something else on the map. */
void st_data_actions_add(StWindow *window, StDataPanel *panel, GtkWidget *table);
