#include "app/data/delete_dialog.h"

#include "app/data/uses_list.h"
#include "app/editor_data.h"
#include "app/fields/field_values.h"
#include "app/fields/picker.h"
#include "app/question.h"
#include "app/widgets.h"
#include "edit/command_refactor.h"
#include "timeline/refactor.h"

#include <glib/gi18n.h>

typedef struct {
    StEditor *editor;
    StRegistry registry;
    GStrv ids;
    char *replacement; /* Or NULL. */
    AdwMessageDialog *dialog;
    GtkLabel *problem;
} Deletion;

static void free_deletion(Deletion *deletion)
{
    g_strfreev(deletion->ids);
    g_free(deletion->replacement);
    g_free(deletion);
}

/* NULL if the rows can't go. */
static StScenario *without_rows(const Deletion *deletion, GError **error)
{
    g_autoptr(StScenario) scenario =
        st_scenario_copy(st_document_get_scenario(st_editor_get_document(deletion->editor)));
    for (char **id = deletion->ids; *id != NULL; id++) {
        g_autoptr(StCommand) command =
            st_delete_command_new(deletion->registry, *id, deletion->replacement, error);
        if (command == NULL || !st_scenario_refactor(scenario, command, error))
            return NULL;
    }
    return g_steal_pointer(&scenario);
}

/* An id that the map uses and no row has. */
static bool is_unknown(const Deletion *deletion)
{
    return st_editor_get_row(deletion->editor, deletion->registry, deletion->ids[0]) == NULL;
}

static char *title_of(const Deletion *deletion)
{
    guint count = g_strv_length(deletion->ids);
    if (is_unknown(deletion))
        return g_strdup_printf(_("Replace “%s”"), deletion->ids[0]);
    if (count > 1)
        return g_strdup_printf(ngettext("Delete %u Row", "Delete %u Rows", count), count);
    return g_strdup_printf(_("Delete “%s”"), st_row_label(st_editor_get_data(deletion->editor),
                                                          deletion->registry, deletion->ids[0]));
}

static void carry_out(Deletion *deletion)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *title = title_of(deletion);
    StScenario *scenario = without_rows(deletion, &error);
    if (scenario != NULL)
        st_document_revise(st_editor_get_document(deletion->editor), scenario, title);
    else if (error != NULL)
        st_editor_say(deletion->editor, error->message);
}

static void list_replacements(Deletion *deletion, GtkStringList *names)
{
    const StDefs *defs = st_editor_get_data(deletion->editor);
    gtk_string_list_append(names, "");
    ST_ROWS_FOREACH (row, defs, deletion->registry) {
        const char *id = st_defs_id(defs, deletion->registry, row);
        if (st_defs_source(defs, deletion->registry, row) != NULL &&
            !g_strv_contains((const char *const *)deletion->ids, id))
            gtk_string_list_append(names, id);
    }
}

static void on_replacement_picked(Deletion *deletion, const char *id, StPicker *picker)
{
    st_picker_show(picker, id);
    g_free(deletion->replacement);
    deletion->replacement = id[0] != '\0' ? g_strdup(id) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) tried = without_rows(deletion, &error);
    adw_message_dialog_set_response_enabled(deletion->dialog, "delete", tried != NULL);
    const char *problem = error != NULL ? error->message : "";
    st_label_show(deletion->problem,
                  id[0] == '\0' && error != NULL ? _("Choose a row to take its place") : problem);
    st_widget_set_style(GTK_WIDGET(deletion->problem), "error", deletion->replacement != NULL);
}

/* Takes `deletion`. */
static void ask(StWindow *window, Deletion *deletion, GtkWidget *uses, guint count)
{
    g_autofree char *title = title_of(deletion);
    deletion->dialog =
        st_question_new(GTK_WINDOW(window), title, NULL,
                        ST_ANSWERS({"cancel", _("_Cancel")},
                                   {"delete", is_unknown(deletion) ? _("_Replace") : _("_Delete"),
                                    ADW_RESPONSE_DESTRUCTIVE}));
    AdwMessageDialog *dialog = deletion->dialog;
    g_object_set_data_full(G_OBJECT(dialog), "st-deletion", deletion,
                           (GDestroyNotify)free_deletion);
    adw_message_dialog_format_body(
        dialog, ngettext("There is %'u use to replace.", "There are %'u uses to replace.", count),
        count);
    g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(carry_out), deletion);

    GtkWidget *scroller = st_scroller_new(uses);
    g_object_set(scroller, "max-content-height", 220, "propagate-natural-height", TRUE, "has-frame",
                 TRUE, "width-request", 380, NULL);
    StPicker *picker = st_picker_new(deletion->editor, deletion->registry, NULL, _("Nothing"));
    gtk_widget_set_hexpand(GTK_WIDGET(picker), TRUE);
    st_widget_set_accessible_name(st_picker_get_button(picker), _("Replace with"));
    g_signal_connect_swapped(picker, "listing", G_CALLBACK(list_replacements), deletion);
    g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_replacement_picked), deletion);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(line), gtk_label_new(_("Replace with")));
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(picker));
    deletion->problem = st_paragraph_new("", "caption");

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    gtk_box_append(GTK_BOX(box), scroller);
    gtk_box_append(GTK_BOX(box), line);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(deletion->problem));
    adw_message_dialog_set_extra_child(dialog, box);
    on_replacement_picked(deletion, "", picker);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_child_focus(GTK_WIDGET(picker), GTK_DIR_TAB_FORWARD);
}

void st_delete_rows(StWindow *window, StRegistry registry, const char *const *ids)
{
    Deletion *deletion = g_new(Deletion, 1);
    *deletion = (Deletion){st_window_get_editor(window), registry, g_strdupv((char **)ids)};
    g_autoptr(GtkListBox) uses = g_object_ref_sink(
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(uses), "st-rows");
    guint count = st_uses_list_fill(uses, deletion->editor, registry, ids, false);
    if (count > 0) {
        ask(window, deletion, GTK_WIDGET(uses), count);
        return;
    }
    carry_out(deletion);
    free_deletion(deletion);
}
