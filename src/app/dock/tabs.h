/* A notebook of panels, whose tabs can be dragged. */
#pragma once

#include "app/dock/panel_table.h"

/* A new panel in a holder that scrolls it when it doesn't fit, so that no layout can make the
 * window larger than the screen. */
GtkWidget *st_holder_new(const StPanelKind *kind);
StPanel *st_holder_get_panel(GtkWidget *holder);

/* Its button offers `menu`. */
GtkNotebook *st_tabs_new(GMenuModel *menu);
void st_tabs_add(GtkNotebook *tabs, GtkWidget *holder);
/* Lets go of the holders, and takes the notebook out of its box. */
void st_tabs_dismantle(GtkNotebook *tabs);

/* Of the holder or tab that `widget` is in, else of the open page of the notebook that it is in;
 * NULL if it is in none, or is NULL. */
const StPanelKind *st_panel_kind_at(GtkWidget *widget);
/* Only for a tab. */
const StPanelKind *st_panel_kind_of_tab(GtkWidget *widget);
