#include "app/actions/actions.h"
#include "app/files/exporting.h"
#include "app/files/folder_choice.h"
#include "app/files/new_dialog.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "app/files/saving.h"

static void open_sample(StWindow *window, GVariant *name)
{
    st_open_sample(window, g_variant_get_string(name, NULL));
}

static void cancel_work(StWindow *window)
{
    st_file_queue_cancel(st_window_get_file_queue(window));
}

static void update_reload(StEditor *editor, GSimpleAction *action)
{
    g_simple_action_set_enabled(action, st_editor_get_file(editor) != NULL);
}

void st_file_actions_add(StWindow *window)
{
    st_action_add(window, "new", st_new_dialog_show, window);
    st_action_add(window, "open", st_open, window);
    st_action_add_with_text(window, "open-sample", open_sample, window);
    st_action_add(window, "backups", st_recovery_show_list, window);
    g_simple_action_set_enabled(st_action_add(window, "cancel-work", cancel_work, window), FALSE);
    g_signal_connect_object(st_window_get_editor(window), "changed", G_CALLBACK(update_reload),
                            st_action_add(window, "reload", st_open_again, window), 0);
    st_action_add(window, "import", st_open_import, window);
    st_action_add(window, "import-with-legend", st_open_import_with_legend, window);
    st_action_add(window, "save", st_save, window);
    st_action_add(window, "save-as", st_save_as, window);
    st_action_add(window, "data-folder", st_choose_data_folder, window);
    st_action_add(window, "export-again", st_export_again, window);
    st_action_add(window, "export-godot", st_export_godot, window);
    st_action_add(window, "export-save", st_export_save, window);
    st_action_add(window, "export-tmx", st_export_tmx, window);
    st_action_add(window, "export-tmj", st_export_tmj, window);
    st_action_add(window, "export-png", st_export_png, window);
}
