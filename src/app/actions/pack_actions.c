#include "app/actions/actions.h"
#include "app/packs/dialogs.h"
#include "sim/work/work_order.h"

static void update_catch_up(StEditor *editor, GSimpleAction *action)
{
    const StDefs *defs = st_document_get_scenario(st_editor_get_document(editor))->start->defs;
    g_simple_action_set_enabled(action, st_work_row(defs, ST_PROVIDER_MACHINES) != 0);
}

void st_pack_actions_add(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    st_action_add(window, "packs", st_packs_dialog_show, window);
    GSimpleAction *catch_up = st_action_add(window, "catch-up", st_catch_up_dialog_show, window);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update_catch_up), catch_up, 0);
    update_catch_up(editor, catch_up);
}
