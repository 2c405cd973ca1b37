/* What the tests of the editing tools share. */
#pragma once

#include "app/map/map_area.h"
#include "gui/driver.h"
#include "support/support.h"

/* Takes `world`, and shows all of it. */
static inline StWindow *open_on(StWorld *world)
{
    StWindow *window = gui_open_window();
    st_editor_open(st_window_get_editor(window), st_scenario_new(world), "test", NULL);
    gtk_widget_grab_focus(gui_find_type(window, ST_TYPE_MAP_AREA));
    gui_settle();
    gui_key("ctrl+0");
    return window;
}

static inline StWindow *open_meadow(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    return open_on(st_world_new(defs, 30, 20, 1));
}

static inline const StToolSettings *tools_of(StWindow *window)
{
    return st_toolbox_get_settings(st_editor_get_toolbox(st_window_get_editor(window)));
}

static inline void drag_with(StWindow *window, int button, StCell from, StCell to)
{
    gui_point_at_cell(window, from);
    gui_button("mousedown", button);
    gui_point_at_cell(window, to);
    gui_button("mouseup", button);
}

/* Until the expression holds of the world shown. */
#define WAIT_UNTIL(window, expression) GUI_WAIT_FOR(st_test_ask(gui_world(window), expression))
