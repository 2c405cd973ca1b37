#include "app/actions/actions.h"

static void undo(StEditor *editor)
{
    st_editor_set_playing(editor, false);
    st_document_undo(st_editor_get_document(editor));
}

static void redo(StEditor *editor)
{
    st_editor_set_playing(editor, false);
    /* A value that was still being typed has just become an edit, with nothing after it. */
    if (st_document_can_redo(st_editor_get_document(editor)))
        st_document_redo(st_editor_get_document(editor));
}

static void update_undo(StEditor *editor, GSimpleAction *action)
{
    g_simple_action_set_enabled(action, st_document_can_undo(st_editor_get_document(editor)));
}

static void update_redo(StEditor *editor, GSimpleAction *action)
{
    g_simple_action_set_enabled(action, st_document_can_redo(st_editor_get_document(editor)));
}

void st_edit_actions_add(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    GSimpleAction *undo_action = st_action_add(window, "undo", undo, editor);
    GSimpleAction *redo_action = st_action_add(window, "redo", redo, editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_undo), undo_action, 0);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_redo), redo_action, 0);
    update_undo(editor, undo_action);
    update_redo(editor, redo_action);
}
