#include "app/data/name_dialog.h"

#include "app/data/data_panel.h"
#include "app/data/row_item.h"
#include "app/editor_data.h"
#include "app/fields/field_values.h"
#include "app/widgets.h"
#include "defs/ids.h"
#include "edit/command_refactor.h"
#include "timeline/document_data.h"

#include <glib/gi18n.h>

#define ST_TYPE_NAME_DIALOG (st_name_dialog_get_type())
G_DECLARE_FINAL_TYPE(StNameDialog, st_name_dialog, ST, NAME_DIALOG, AdwMessageDialog)

struct _StNameDialog {
    AdwMessageDialog parent_instance;
    StWindow *window;
    StRegistry registry;
    StValue *row; /* What is added, or renamed. */
    bool renames;
    char *suggested; /* The id that the name last gave. */

    GtkEditable *name, *id;
    GtkWidget *name_label;
    GtkLabel *problem;
};
G_DEFINE_FINAL_TYPE(StNameDialog, st_name_dialog, ADW_TYPE_MESSAGE_DIALOG)

static char *id_for(const char *name)
{
    g_autofree char *plain = g_str_to_ascii(name, "C");
    GString *id = g_string_new(NULL);
    bool parted = false;
    for (const char *at = plain; *at != '\0'; at++) {
        if (g_ascii_isalnum(*at) && parted && id->len > 0)
            g_string_append_c(id, '_');
        if (g_ascii_isalnum(*at))
            g_string_append_c(id, g_ascii_tolower(*at));
        parted = !g_ascii_isalnum(*at) && *at != '\'';
    }
    return g_string_free(id, FALSE);
}

static void on_name_changed(StNameDialog *self)
{
    if (!g_str_equal(gtk_editable_get_text(self->id), self->suggested))
        return;
    g_free(self->suggested);
    self->suggested = id_for(gtk_editable_get_text(self->name));
    gtk_editable_set_text(self->id, self->suggested);
}

static void on_id_changed(StNameDialog *self)
{
    const StDefs *defs = st_editor_get_data(st_window_get_editor(self->window));
    const char *id = gtk_editable_get_text(self->id);
    const char *old = self->renames ? st_value_get_string(self->row, "id") : "";
    StRowRef row = {self->registry, self->renames ? st_defs_find(defs, self->registry, old) : 0};
    g_autoptr(GError) error = NULL;
    bool fit =
        id[0] != '\0' && !g_str_equal(id, old) && st_defs_check_new_id(defs, row, id, &error);
    st_label_show(self->problem, error != NULL ? error->message : "");
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "accept", fit);
}

static bool add_row(StNameDialog *self, StDocument *document, const char *id, GError **error)
{
    g_autoptr(StValue) row = st_value_object_of("id", st_value_string(id), NULL);
    g_autofree char *label = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (label[0] != '\0')
        st_value_add(row, "label", st_value_string(label));
    g_autoptr(StValue) rest = st_value_copy(self->row);
    st_value_remove(rest, "id");
    st_value_remove(rest, "label");
    st_value_remove(rest, "was");
    st_value_extend(row, rest);
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(document);
    st_data_edit_replace(edit, self->registry, id, row);
    g_autofree char *title = g_strdup_printf(_("Add %s"), st_row_title(self->registry, row));
    return st_document_edit_data(document, edit, title, error);
}

static bool rename_row(StNameDialog *self, StDocument *document, const char *id, GError **error)
{
    g_autoptr(StCommand) command =
        st_rename_command_new(self->registry, st_value_get_string(self->row, "id"), id, error);
    return command != NULL && st_document_submit(document, command, error);
}

static void st_name_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    StNameDialog *self = ST_NAME_DIALOG(dialog);
    if (!g_str_equal(response, "accept"))
        return;
    StDocument *document = st_editor_get_document(st_window_get_editor(self->window));
    const char *id = gtk_editable_get_text(self->id);
    g_autoptr(GError) error = NULL;
    if ((self->renames ? rename_row : add_row)(self, document, id, &error))
        st_show_data_row(GTK_WIDGET(self->window), self->registry, id);
    else
        st_editor_say(st_window_get_editor(self->window), error->message);
}

/* Takes `row`. */
static StNameDialog *new_dialog(StWindow *window, StRegistry registry, StValue *row,
                                const char *heading, const char *verb)
{
    StNameDialog *self =
        g_object_new(ST_TYPE_NAME_DIALOG, "transient-for", window, "heading", heading, NULL);
    self->window = window;
    self->registry = registry;
    self->row = row;
    adw_message_dialog_set_response_label(ADW_MESSAGE_DIALOG(self), "accept", verb);
    g_signal_connect_object(self->name, "changed", G_CALLBACK(on_name_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->id, "changed", G_CALLBACK(on_id_changed), self,
                            G_CONNECT_SWAPPED);
    on_id_changed(self);
    return self;
}

static void present(StNameDialog *self, GtkEditable *first, const char *text)
{
    gtk_editable_set_text(first, text);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(first));
}

void st_name_dialog_add(StWindow *window, StRegistry registry)
{
    StField field = {.kind = ST_KIND_RECORD, .type = st_registries[registry].type};
    StValue *row = st_field_blank(&field, st_editor_get_data(st_window_get_editor(window)));
    g_autofree char *heading = g_strdup_printf(_("Add to %s"), _(st_registries[registry].label));
    StNameDialog *self = new_dialog(window, registry, row, heading, _("_Add"));
    present(self, self->name, "");
}

void st_name_dialog_duplicate(StWindow *window, StRegistry registry, const char *id)
{
    const StValue *row = st_editor_get_row(st_window_get_editor(window), registry, id);
    g_autofree char *heading = g_strdup_printf(_("Duplicate “%s”"), st_row_title(registry, row));
    g_autofree char *name = g_strdup_printf(_("%s copy"), st_row_title(registry, row));
    StNameDialog *self = new_dialog(window, registry, st_value_ref(row), heading, _("_Duplicate"));
    present(self, self->name, name);
}

void st_name_dialog_rename(StWindow *window, StRegistry registry, const char *id)
{
    const StValue *row = st_editor_get_row(st_window_get_editor(window), registry, id);
    g_autofree char *heading = g_strdup_printf(_("Rename “%s”"), id);
    StNameDialog *self = new_dialog(window, registry, st_value_ref(row), heading, _("_Rename"));
    self->renames = true;
    adw_message_dialog_set_body(ADW_MESSAGE_DIALOG(self),
                                _("Every use in this file gets the new id. The row remembers its "
                                  "old one, so other maps and saves follow."));
    gtk_widget_hide(GTK_WIDGET(self->name));
    gtk_widget_hide(self->name_label);
    present(self, self->id, id);
}

static void st_name_dialog_finalize(GObject *object)
{
    st_value_unref(ST_NAME_DIALOG(object)->row);
    g_free(ST_NAME_DIALOG(object)->suggested);
    G_OBJECT_CLASS(st_name_dialog_parent_class)->finalize(object);
}

static void st_name_dialog_class_init(StNameDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_name_dialog_finalize;
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_name_dialog_response;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/name_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StNameDialog, name);
    gtk_widget_class_bind_template_child(widget_class, StNameDialog, id);
    gtk_widget_class_bind_template_child(widget_class, StNameDialog, name_label);
    gtk_widget_class_bind_template_child(widget_class, StNameDialog, problem);
}

static void st_name_dialog_init(StNameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->suggested = g_strdup("");
}
