/* Three docks around a centre, showing the panels as a layout says.
 *
 * Signal "arranged": a panel or dock was moved, shown or hidden, or another is current. */
#pragma once

#include "app/dock/layout.h"

#define ST_TYPE_WORKSPACE (st_workspace_get_type())
G_DECLARE_FINAL_TYPE(StWorkspace, st_workspace, ST, WORKSPACE, StPanel)

/* Once, before it is attached. Each dock's button offers `panel_menu`. */
void st_workspace_set_up(StWorkspace *self, GtkWidget *centre, GMenuModel *panel_menu);

/* After changing it, call `arrange`, which also remembers it. */
StLayout *st_workspace_get_layout(StWorkspace *self);
void st_workspace_arrange(StWorkspace *self);

StPanel *st_workspace_get_panel(StWorkspace *self, const StPanelKind *kind);
/* The panel that was last shown or had the focus. */
const StPanelKind *st_workspace_get_current(StWorkspace *self);
void st_workspace_show_panel(StWorkspace *self, const StPanelKind *kind);
/* Hides the other docks and most of the centre, until another panel is shown. NULL ends it. */
void st_workspace_maximise(StWorkspace *self, const StPanelKind *kind);
const StPanelKind *st_workspace_get_maximised(StWorkspace *self);
/* Gives its tab the focus. It must be in view. */
void st_workspace_focus_panel(StWorkspace *self, const StPanelKind *kind);
/* To the next notebook in view, and from the last to the centre. */
void st_workspace_focus_next(StWorkspace *self);

GtkWidget *st_workspace_get_dock(StWorkspace *self, StDockSide side);
