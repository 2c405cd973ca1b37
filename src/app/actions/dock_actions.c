#include "app/actions/actions.h"
#include "base/names.h"

#include <glib/gi18n.h>

enum {
    RESIZE_STEP = 40,
};

static const char *const dock_actions[ST_DOCK_COUNT] = {"left-dock", "right-dock", "bottom-dock"};

static StPlacement *current_placement(StWorkspace *workspace)
{
    return st_layout_find(st_workspace_get_layout(workspace), st_workspace_get_current(workspace));
}

static void go_to_panel(StWorkspace *workspace, GVariant *id)
{
    const StPanelKind *kind = st_panel_kind_find(g_variant_get_string(id, NULL));
    if (kind == NULL)
        return;
    st_workspace_show_panel(workspace, kind);
    st_workspace_focus_panel(workspace, kind);
}

static void arrange_keeping_focus(StWorkspace *workspace)
{
    const StPanelKind *kind = st_workspace_get_current(workspace);
    st_layout_reveal(st_workspace_get_layout(workspace), kind);
    st_workspace_arrange(workspace);
    st_workspace_focus_panel(workspace, kind);
}

static void move_panel(StWorkspace *workspace, GVariant *dock)
{
    int side = st_name_choose(st_dock_names, g_variant_get_string(dock, NULL), NULL);
    if (side < 0)
        return;
    st_layout_move(st_workspace_get_layout(workspace), st_workspace_get_current(workspace),
                   (StDockSide)side, NULL);
    arrange_keeping_focus(workspace);
}

static void pin_panel(StWorkspace *workspace, GVariant *pinned)
{
    current_placement(workspace)->pinned = g_variant_get_boolean(pinned);
    arrange_keeping_focus(workspace);
}

static void maximise_data(StWorkspace *workspace, GVariant *on)
{
    st_workspace_maximise(workspace, g_variant_get_boolean(on) ? st_panel_kind_find("data") : NULL);
}

static void hide_panel(StWorkspace *workspace)
{
    current_placement(workspace)->hidden = true;
    st_workspace_arrange(workspace);
}

static void resize_dock(StWorkspace *workspace, int change)
{
    StPlacement *current = current_placement(workspace);
    st_workspace_show_panel(workspace, current->kind);
    GtkWidget *dock = st_workspace_get_dock(workspace, current->side);
    if (current->side == ST_DOCK_BOTTOM)
        st_layout_front(st_workspace_get_layout(workspace), ST_DOCK_BOTTOM)->height =
            MAX(gtk_widget_get_height(dock) + change, 1);
    else
        *st_layout_width(st_workspace_get_layout(workspace), current->side) =
            MAX(gtk_widget_get_width(dock) + change, 1);
    gtk_widget_queue_allocate(GTK_WIDGET(workspace));
}

static void grow_dock(StWorkspace *workspace)
{
    resize_dock(workspace, RESIZE_STEP);
}

static void shrink_dock(StWorkspace *workspace)
{
    resize_dock(workspace, -RESIZE_STEP);
}

static void show_dock(StWorkspace *workspace, GVariant *shown, GAction *action)
{
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        if (g_str_equal(g_action_get_name(action), dock_actions[side]))
            st_workspace_get_layout(workspace)->docks[side].shown = g_variant_get_boolean(shown);
    st_workspace_maximise(workspace, NULL);
    st_workspace_arrange(workspace);
}

static void reset_layout(StWorkspace *workspace)
{
    st_layout_reset(st_workspace_get_layout(workspace));
    st_workspace_arrange(workspace);
}

static GSimpleAction *action_named(StWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static void update_states(StWorkspace *workspace, StWindow *window)
{
    const StLayout *layout = st_workspace_get_layout(workspace);
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++) {
        GSimpleAction *action = action_named(window, dock_actions[side]);
        bool filled = st_layout_front(layout, side) != NULL;
        g_simple_action_set_enabled(action, filled);
        g_simple_action_set_state(action,
                                  g_variant_new_boolean(filled && layout->docks[side].shown));
    }
    g_simple_action_set_state(action_named(window, "maximise-data"),
                              g_variant_new_boolean(st_workspace_get_maximised(workspace) != NULL));
    const StPlacement *current = current_placement(workspace);
    g_simple_action_set_state(action_named(window, "pin-panel"),
                              g_variant_new_boolean(current->pinned));
    g_simple_action_set_enabled(action_named(window, "hide-panel"), !current->hidden);
}

static void add_switch(StWindow *window, const char *name, GCallback change, StWorkspace *workspace)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(FALSE));
    g_signal_connect_object(action, "change-state", change, workspace, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

/* Panes and notebooks have their own uses for some of these keys, and would get them first. */
static void claim_keys(StWorkspace *workspace)
{
    static const char *const actions[] = {
        "win.next-panel",       "win.bottom-dock",       "win.grow-dock",         "win.shrink-dock",
        "win.move-panel::left", "win.move-panel::right", "win.move-panel::bottom"};
    GtkEventController *controller = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            st_shortcut_new(st_shortcut_keys(actions[i]), actions[i]));
    gtk_widget_add_controller(GTK_WIDGET(workspace), controller);
}

void st_dock_actions_add(StWindow *window, StWorkspace *workspace, GMenu *panel_list)
{
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        g_autofree char *action = g_strconcat("win.panel::", st_panel_kinds[i].id, NULL);
        g_menu_append(panel_list, _(st_panel_kinds[i].title), action);
    }
    st_action_add_with_text(window, "panel", go_to_panel, workspace);
    st_action_add(window, "hide-panel", hide_panel, workspace);
    st_action_add(window, "grow-dock", grow_dock, workspace);
    st_action_add(window, "shrink-dock", shrink_dock, workspace);
    st_action_add(window, "next-panel", st_workspace_focus_next, workspace);
    st_action_add(window, "reset-layout", reset_layout, workspace);
    st_action_add_with_text(window, "move-panel", move_panel, workspace);
    add_switch(window, "maximise-data", G_CALLBACK(maximise_data), workspace);
    add_switch(window, "pin-panel", G_CALLBACK(pin_panel), workspace);
    for (StDockSide side = 0; side < ST_DOCK_COUNT; side++)
        add_switch(window, dock_actions[side], G_CALLBACK(show_dock), workspace);
    g_signal_connect_object(workspace, "arranged", G_CALLBACK(update_states), window, 0);
    update_states(workspace, window);
    claim_keys(workspace);
}
