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

static void shrink_brush(StToolbox *toolbox)
{
    st_toolbox_resize_brush(toolbox, -1);
}

static void grow_brush(StToolbox *toolbox)
{
    st_toolbox_resize_brush(toolbox, 1);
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

    StToolbox *toolbox = st_editor_get_toolbox(editor);
    st_action_add_property(window, "tool", G_OBJECT(toolbox), "tool");
    st_action_add_property(window, "shelf", G_OBJECT(toolbox), "shelf");
    st_action_add_property(window, "outline", G_OBJECT(toolbox), "outline");
    st_action_add_property(window, "blueprint", G_OBJECT(toolbox), "blueprint");
    st_action_add(window, "turn", st_toolbox_turn, toolbox);
    st_action_add(window, "smaller-brush", shrink_brush, toolbox);
    st_action_add(window, "larger-brush", grow_brush, toolbox);
}
