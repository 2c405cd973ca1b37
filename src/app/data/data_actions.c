#include "app/data/data_actions.h"

#include "app/actions/actions.h"
#include "app/data/data_files.h"
#include "app/data/delete_dialog.h"
#include "app/data/name_dialog.h"
#include "app/data/row_item.h"
#include "app/editor_data.h"
#include "timeline/document_data.h"

#include <glib/gi18n.h>

static StWindow *window_of(StDataPanel *panel)
{
    st_data_panel_present(panel);
    return ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(panel)));
}

static void add_row(StDataPanel *panel)
{
    st_name_dialog_add(window_of(panel), st_data_panel_get_registry(panel));
}

static void name_row(StDataPanel *panel, void (*ask)(StWindow *, StRegistry, const char *))
{
    StWindow *window = window_of(panel);
    const char *id = st_data_panel_get_ids(panel)[0];
    if (id != NULL)
        ask(window, st_data_panel_get_registry(panel), id);
}

static void duplicate_row(StDataPanel *panel)
{
    name_row(panel, st_name_dialog_duplicate);
}

static void rename_row(StDataPanel *panel)
{
    name_row(panel, st_name_dialog_rename);
}

static void delete_rows(StDataPanel *panel)
{
    StWindow *window = window_of(panel);
    if (st_data_panel_get_ids(panel)[0] != NULL)
        st_delete_rows(window, st_data_panel_get_registry(panel), st_data_panel_get_ids(panel));
}

static void reset(StDataPanel *panel, const char *const *ids, const char *title)
{
    StDocument *document = st_editor_get_document(st_panel_editor(panel));
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    for (const char *const *id = ids; *id != NULL; id++)
        st_data_edit_reset(edit, st_data_panel_get_registry(panel), *id, NULL);
    g_autoptr(GError) error = NULL;
    if (!st_document_edit_data(document, edit, title, &error))
        st_editor_say(st_panel_editor(panel), error->message);
}

static void reset_rows(StDataPanel *panel)
{
    st_data_panel_present(panel);
    reset(panel, st_data_panel_get_ids(panel), _("Reset to the Pack’s Values"));
}

/* The pack's rows that the data no longer has. */
static GStrv list_deleted(StDataPanel *panel)
{
    const StDefs *defs = st_editor_get_data(st_panel_editor(panel));
    StRegistry registry = st_data_panel_get_registry(panel);
    const StValue *packed = defs->pack_rows[registry].rows;
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (uint32_t i = 0; i < packed->length; i++) {
        const char *id = st_value_get_string(packed->members[i].value, "id");
        if (id != NULL && st_defs_source(defs, registry, st_defs_find(defs, registry, id)) == NULL)
            g_strv_builder_add(ids, id);
    }
    return g_strv_builder_end(ids);
}

static void restore_rows(StDataPanel *panel)
{
    st_data_panel_present(panel);
    g_auto(GStrv) deleted = list_deleted(panel);
    reset(panel, (const char *const *)deleted, _("Restore Deleted Rows"));
}

static void choose_picture(StDataPanel *panel)
{
    StWindow *window = window_of(panel);
    st_rows_choose_picture(window, st_data_panel_get_registry(panel), st_data_panel_get_ids(panel));
}

static void export_csv(StDataPanel *panel)
{
    st_registry_export_csv(window_of(panel), st_data_panel_get_registry(panel));
}

static void import_csv(StDataPanel *panel)
{
    st_registry_import_csv(window_of(panel), st_data_panel_get_registry(panel));
}

static bool any_is_changed(StDataPanel *panel)
{
    StEditor *editor = st_panel_editor(panel);
    StRegistry registry = st_data_panel_get_registry(panel);
    for (const char *const *id = st_data_panel_get_ids(panel); *id != NULL; id++) {
        const StValue *row = st_editor_get_row(editor, registry, *id);
        g_autoptr(StValue) originals =
            row != NULL ? st_row_originals(st_editor_get_data(editor), registry, row) : NULL;
        if (originals != NULL && originals->length > 0)
            return true;
    }
    return false;
}

static void enable(StWindow *window, const char *name, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)), enabled);
}

/* Out of view, what is selected is not what the user has in mind. */
static void update_actions(StDataPanel *panel, StWindow *window)
{
    bool shown = gtk_widget_get_mapped(GTK_WIDGET(panel));
    guint count = shown ? g_strv_length((char **)st_data_panel_get_ids(panel)) : 0;
    g_auto(GStrv) deleted = shown ? list_deleted(panel) : NULL;
    enable(window, "duplicate-row", count == 1);
    enable(window, "rename-row", count == 1);
    enable(window, "delete-rows", count > 0);
    enable(window, "reset-rows", count > 0 && any_is_changed(panel));
    const StRecordType *type = st_registries[st_data_panel_get_registry(panel)].type;
    enable(window, "choose-picture", count > 0 && st_record_find_field(type, "cue", NULL) != NULL);
    enable(window, "restore-rows", deleted != NULL && deleted[0] != NULL);
}

void st_data_actions_add(StWindow *window, StDataPanel *panel, GtkWidget *table)
{
    st_action_add(window, "add-row", add_row, panel);
    st_action_add(window, "duplicate-row", duplicate_row, panel);
    st_action_add(window, "rename-row", rename_row, panel);
    st_action_add(window, "delete-rows", delete_rows, panel);
    st_action_add(window, "reset-rows", reset_rows, panel);
    st_action_add(window, "restore-rows", restore_rows, panel);
    st_action_add(window, "choose-picture", choose_picture, panel);
    st_action_add(window, "export-csv", export_csv, panel);
    st_action_add(window, "import-csv", import_csv, panel);
    for (const char *const *signal = (const char *const[]){"row-changed", "map", "unmap", NULL};
         *signal != NULL; signal++)
        g_signal_connect_object(panel, *signal, G_CALLBACK(update_actions), window,
                                G_CONNECT_AFTER);
    update_actions(panel, window);

    GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_add_shortcut(keys, st_shortcut_new("Delete", "win.delete-rows"));
    gtk_widget_add_controller(table, GTK_EVENT_CONTROLLER(keys));
}
