/* The registries: a table of one's rows, and the form, preview and uses of those selected. It adds
 * the window's actions on rows, among them "show-row", which takes a registry's name and an id.
 *
 * Signal "row-changed": other rows are selected, or the data has changed. Only while in view. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_DATA_PANEL (st_data_panel_get_type())
G_DECLARE_FINAL_TYPE(StDataPanel, st_data_panel, ST, DATA_PANEL, StPanel)

/* Brings the panel into view at that row. `widget` is any in the window. */
void st_show_data_row(GtkWidget *widget, StRegistry registry, const char *id);

StRegistry st_data_panel_get_registry(StDataPanel *self);
/* Those selected; never NULL. */
const char *const *st_data_panel_get_ids(StDataPanel *self);
/* Why a value that is still in the form wasn't taken, or NULL. Action "data.discard" drops it. */
const char *st_data_panel_get_refusal(StDataPanel *self);
/* It lies beside the form where there is room and else under it, while one row is selected. */
void st_data_panel_set_preview(StDataPanel *self, GtkWidget *preview);

/* Shows the panel, with whatever was being typed taken in. For its actions. */
void st_data_panel_present(StDataPanel *self);
