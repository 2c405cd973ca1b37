#include "app/map/follower.h"

#include "art/pawn_quads.h"

#include <glib/gi18n.h>

typedef struct {
    StMapArea *map;
    StCameraPose aimed; /* The goal as it last left it. */
} Follower;

static const char follower_key[] = "follower";

static Follower *follower_if_on(GSimpleAction *action)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action));
    return g_variant_get_boolean(state) ? g_object_get_data(G_OBJECT(action), follower_key) : NULL;
}

static bool same_center(StCameraPose a, StCameraPose b)
{
    return a.center.x == b.center.x && a.center.y == b.center.y;
}

static void aim(GSimpleAction *action)
{
    Follower *follower = follower_if_on(action);
    if (follower == NULL)
        return;
    StEditor *editor = st_map_area_get_editor(follower->map);
    StCamera *camera = st_map_area_get_camera(follower->map);
    const StPawn *pawn = st_editor_get_selected_pawn(editor);
    if (pawn != NULL) {
        StPlace place = st_pawn_place(st_editor_get_world(editor), pawn,
                                      st_player_get_tick_fraction(st_editor_get_player(editor)));
        st_camera_look_at(camera, (StPoint){place.x, place.y});
    }
    follower->aimed = camera->goal;
    if (st_camera_moving(camera))
        st_map_area_camera_changed(follower->map);
}

/* Zooming moves the centre too, but is no reason to stop. */
static void keep_up(GSimpleAction *action)
{
    const Follower *follower = follower_if_on(action);
    if (follower == NULL)
        return;
    StCameraPose goal = st_map_area_get_camera(follower->map)->goal;
    if (goal.zoom == follower->aimed.zoom && !same_center(goal, follower->aimed))
        g_simple_action_set_state(action, g_variant_new_boolean(FALSE));
    aim(action);
}

static void change_state(GSimpleAction *action, GVariant *on, StEditor *editor)
{
    if (g_variant_get_boolean(on) && st_editor_get_selection(editor).pawn == 0) {
        st_editor_say(editor, _("Select a pawn to follow"));
        return;
    }
    g_simple_action_set_state(action, on);
    aim(action);
}

static void stop(GSimpleAction *action)
{
    g_simple_action_set_state(action, g_variant_new_boolean(FALSE));
}

GAction *st_follower_action_new(StEditor *editor, StMapArea *map)
{
    GSimpleAction *action =
        g_simple_action_new_stateful("follow-pawn", NULL, g_variant_new_boolean(FALSE));
    Follower *follower = g_new(Follower, 1);
    *follower = (Follower){map};
    g_object_set_data_full(G_OBJECT(action), follower_key, follower, g_free);
    GConnectFlags last = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    g_signal_connect_object(action, "change-state", G_CALLBACK(change_state), editor, 0);
    g_signal_connect_object(editor, "opened", G_CALLBACK(stop), action, last);
    g_signal_connect_object(editor, "selection-changed", G_CALLBACK(aim), action, last);
    g_signal_connect_object(editor, "revealed", G_CALLBACK(aim), action, last);
    g_signal_connect_object(editor, "view-changed", G_CALLBACK(keep_up), action, last);
    g_signal_connect_object(map, "camera-moved", G_CALLBACK(keep_up), action, last);
    g_signal_connect_object(map, "unrealize", G_CALLBACK(stop), action, last);
    return G_ACTION(action);
}
