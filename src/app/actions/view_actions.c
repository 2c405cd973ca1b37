#include "app/actions/actions.h"

#include "art/show.h"

#define ZOOM_STEP 1.5

static const struct {
    const char *action;
    StShow layers;
} layer_actions[] = {
    {"show-terrain", ST_SHOW_TERRAIN}, {"show-floors", ST_SHOW_FLOORS},
    {"show-walls", ST_SHOW_WALLS},     {"show-roofs", ST_SHOW_ROOFS | ST_SHOW_NO_ROOF},
    {"show-fog", ST_SHOW_FOG},         {"show-zones", ST_SHOW_ZONES},
    {"show-things", ST_SHOW_THINGS},   {"show-items", ST_SHOW_ITEMS},
    {"show-creatures", ST_SHOW_PAWNS}, {"show-orders", ST_SHOW_MARKS},
    {"show-labels", ST_SHOW_LABELS},
};

static bool is_on(StWindow *window, const char *action)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), action);
    return g_variant_get_boolean(state);
}

static void on_switched(StWindow *window)
{
    StShown shown = {.grid = is_on(window, "show-grid"), .night = is_on(window, "show-night")};
    for (size_t i = 0; i < G_N_ELEMENTS(layer_actions); i++)
        if (is_on(window, layer_actions[i].action))
            shown.layers |= layer_actions[i].layers;
    st_editor_set_shown(st_window_get_editor(window), shown);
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
    for (size_t i = 0; i < G_N_ELEMENTS(layer_actions); i++)
        add_switch(window, layer_actions[i].action, shown.layers & layer_actions[i].layers);
    add_switch(window, "show-grid", shown.grid);
    add_switch(window, "show-night", shown.night);

    st_action_add(window, "zoom-in", zoom_in, map);
    st_action_add(window, "zoom-out", zoom_out, map);
    st_action_add(window, "zoom-fit", st_map_area_fit, map);
}
