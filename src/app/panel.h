/* A part of the window that shows an editor and owns no state of the document. A panel knows
 * neither its dock nor any other panel. */
#pragma once

#include "app/editor.h"
#include "app/watch.h"

#include <adwaita.h>

#define ST_TYPE_PANEL (st_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(StPanel, st_panel, ST, PANEL, AdwBin)

struct _StPanelClass {
    AdwBinClass parent_class;
    /* Once, before it is shown. May be NULL. */
    void (*attach)(StPanel *panel, StEditor *editor);
    /* May be NULL. Called soon after the view changes, and a few times a second while it plays, but
     * only for a panel that is in view, unless it calls this itself. */
    void (*refresh)(StPanel *panel);
};

void st_panel_attach(StPanel *self, StEditor *editor);
void st_panel_refresh_soon(StPanel *self);

/* Above 0, its tab shows it. A change emits "count-changed". */
void st_panel_set_count(StPanel *self, guint count);
guint st_panel_get_count(StPanel *self);

/* It takes any kind of panel. */
#define st_panel_editor(panel) st_panel_get_editor(ST_PANEL(panel))
StEditor *st_panel_get_editor(StPanel *self);
