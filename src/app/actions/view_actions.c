#include "app/actions/actions.h"

#include "app/map/map_view.h"
#include "app/tools/layer_rows.h"

#define ZOOM_STEP 1.5

static bool is_on(StWindow *window, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), action);
    return g_variant_get_boolean(state);
}

static unsigned layers_switched_on(StWindow *window, const char *verb)
{
    unsigned layers = 0;
    for (int i = 0; i < ST_LAYER_ROW_COUNT; i++) {
        g_autofree char *action = g_strconcat(verb, st_layer_rows[i].name, NULL);
        layers |= is_on(window, action) ? st_layer_rows[i].show : 0;
    }
    return layers;
}

static void on_switched(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    StShown shown = st_editor_get_shown(editor);
    shown.grid = is_on(window, "show-grid");
    shown.night = is_on(window, "show-night");
    shown.layers =
        layers_switched_on(window, "show-") | (is_on(window, "show-labels") ? ST_SHOW_LABELS : 0);
    st_editor_set_shown(editor, shown);
    g_object_set(st_editor_get_toolbox(editor), "locked", layers_switched_on(window, "lock-"),
                 NULL);
}

static void add_switch(StWindow *window, const char *name, bool on)
{
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, NULL, g_variant_new_boolean(on));
    g_signal_connect_object(action, "notify::state", G_CALLBACK(on_switched), window,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

static void zoom_in(StMapArea *map)
{
    st_map_area_zoom(map, ZOOM_STEP);
}

static void zoom_out(StMapArea *map)
{
    st_map_area_zoom(map, 1 / ZOOM_STEP);
}

void st_view_actions_add(StWindow *window, StMapArea *map)
{
    StShown shown = st_editor_get_shown(st_window_get_editor(window));
    for (int i = 0; i < ST_LAYER_ROW_COUNT; i++) {
        g_autofree char *show = g_strconcat("show-", st_layer_rows[i].name, NULL);
        g_autofree char *lock = g_strconcat("lock-", st_layer_rows[i].name, NULL);
        add_switch(window, show, shown.layers & st_layer_rows[i].show);
        add_switch(window, lock, false);
    }
    add_switch(window, "show-labels", shown.layers & ST_SHOW_LABELS);
    add_switch(window, "show-grid", shown.grid);
    add_switch(window, "show-night", shown.night);

    StMapView *view = ST_MAP_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(map), ST_TYPE_MAP_VIEW));
    st_action_add_property(window, "show-minimap", G_OBJECT(st_map_view_get_minimap(view)),
                           "visible");
    st_action_add_property(window, "overlay", G_OBJECT(st_map_view_get_overlay_picker(view)),
                           "overlay");

    st_action_add(window, "zoom-in", zoom_in, map);
    st_action_add(window, "zoom-out", zoom_out, map);
    st_action_add(window, "zoom-fit", st_map_area_fit, map);
}
