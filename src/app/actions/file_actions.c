#include "app/actions/actions.h"
#include "app/files/exporting.h"
#include "app/files/new_dialog.h"
#include "app/files/opening.h"
#include "app/files/saving.h"

void st_file_actions_add(StWindow *window)
{
    st_action_add(window, "new", st_new_dialog_show, window);
    st_action_add(window, "open", st_open, window);
    st_action_add(window, "open-sample", st_open_sample, window);
    st_action_add(window, "import", st_open_import, window);
    st_action_add(window, "import-with-legend", st_open_import_with_legend, window);
    st_action_add(window, "save", st_save, window);
    st_action_add(window, "save-as", st_save_as, window);
    st_action_add(window, "export-again", st_export_again, window);
    st_action_add(window, "export-godot", st_export_godot, window);
    st_action_add(window, "export-save", st_export_save, window);
    st_action_add(window, "export-tmx", st_export_tmx, window);
    st_action_add(window, "export-tmj", st_export_tmj, window);
    st_action_add(window, "export-png", st_export_png, window);
}
