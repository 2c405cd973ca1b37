#include "app/actions/actions.h"

static const char *const mode_names[] = {"design", "play", NULL};

static void play_or_pause(StEditor *editor)
{
    st_editor_set_playing(editor, !st_player_is_playing(st_editor_get_player(editor)));
}

static void step_forward(StEditor *editor)
{
    st_editor_step(editor, 1);
}

static void step_back(StEditor *editor)
{
    st_editor_step(editor, -1);
}

static void rewind_to_start(StEditor *editor)
{
    const StScenario *scenario = st_document_get_scenario(st_editor_get_document(editor));
    st_editor_seek(editor, scenario->start->globals.tick);
}

static void change_mode(StEditor *editor, GVariant *name)
{
    int mode = st_name_choose(mode_names, g_variant_get_string(name, NULL), NULL);
    if (mode >= 0)
        st_editor_set_mode(editor, (StMode)mode);
}

static void update_mode(StEditor *editor, GSimpleAction *action)
{
    StMode mode = st_document_get_mode(st_editor_get_document(editor));
    g_simple_action_set_state(action, g_variant_new_string(mode_names[mode]));
}

void st_time_actions_add(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    st_action_add(window, "play-pause", play_or_pause, editor);
    st_action_add(window, "step-forward", step_forward, editor);
    st_action_add(window, "step-back", step_back, editor);
    st_action_add(window, "rewind", rewind_to_start, editor);
    st_action_add_property(window, "speed", G_OBJECT(st_editor_get_player(editor)), "speed");

    g_autoptr(GSimpleAction) mode = g_simple_action_new_stateful(
        "mode", G_VARIANT_TYPE_STRING, g_variant_new_string(mode_names[ST_MODE_DESIGN]));
    g_signal_connect_object(mode, "change-state", G_CALLBACK(change_mode), editor,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "view-changed", G_CALLBACK(update_mode), mode, 0);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(mode));
}
