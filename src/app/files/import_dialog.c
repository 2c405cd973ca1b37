#include "app/files/import_dialog.h"

#include "app/files/chooser.h"
#include "app/question.h"
#include "app/texture.h"
#include "app/widgets.h"
#include "base/value_print.h"
#include "io/files.h"
#include "io/import/assignments.h"
#include "io/packs.h"

#include <glib/gi18n.h>

struct _StImportDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkListView *list;
    GtkLabel *note;
    GtkWidget *go_ahead;

    StFileJob *import;
    StSurvey *survey;
    StAssignments *assignments;
    GtkStringList *choices;
    GPtrArray *rows; /* Row: every one that the list has made. */
};
G_DEFINE_FINAL_TYPE(StImportDialog, st_import_dialog, ADW_TYPE_WINDOW)

typedef struct {
    StImportDialog *dialog;
    guint part; /* GTK_INVALID_LIST_POSITION while it shows none. */
    GtkImage *picture;
    GtkLabel *title, *count, *outcome;
    GtkDropDown *choice;
} Row;

/* On the window, for the jobs that load and save a legend. */
static const char dialog_key[] = "st-import-dialog";
static const char row_key[] = "st-row";

static StWindow *window_of(StImportDialog *self)
{
    return ST_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
}

static void say(StImportDialog *self, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

/* One choice can change other parts too: a colour draws those near it. */
static void show_choices(StImportDialog *self)
{
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = g_ptr_array_index(self->rows, i);
        if (row->part == GTK_INVALID_LIST_POSITION)
            continue;
        g_autofree char *outcome = st_assignments_outcome(self->assignments, row->part);
        gtk_label_set_text(row->outcome, outcome);
        gtk_drop_down_set_selected(row->choice, st_assignments_get(self->assignments, row->part));
    }
}

static void on_chosen(Row *row)
{
    StImportDialog *self = row->dialog;
    guint choice = gtk_drop_down_get_selected(row->choice);
    if (row->part == GTK_INVALID_LIST_POSITION || choice == GTK_INVALID_LIST_POSITION ||
        choice == st_assignments_get(self->assignments, row->part))
        return;
    g_autoptr(GError) error = NULL;
    if (!st_assignments_set(self->assignments, row->part, choice, &error))
        st_tell(GTK_WINDOW(self), _("The Legend Is Full"), error->message);
    show_choices(self);
}

static void on_setup(StImportDialog *self, GtkListItem *item)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ST_RESOURCES "/import_row.ui");
    Row *row = g_new(Row, 1);
    *row = (Row){self,
                 GTK_INVALID_LIST_POSITION,
                 GTK_IMAGE(gtk_builder_get_object(builder, "picture")),
                 GTK_LABEL(gtk_builder_get_object(builder, "title")),
                 GTK_LABEL(gtk_builder_get_object(builder, "count")),
                 GTK_LABEL(gtk_builder_get_object(builder, "outcome")),
                 GTK_DROP_DOWN(gtk_builder_get_object(builder, "choice"))};
    g_ptr_array_add(self->rows, row);
    gtk_drop_down_set_model(row->choice, G_LIST_MODEL(self->choices));
    g_signal_connect_swapped(row->choice, "notify::selected", G_CALLBACK(on_chosen), row);
    g_object_set_data(G_OBJECT(item), row_key, row);
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, GTK_WIDGET(gtk_builder_get_object(builder, "row")));
}

static char *describe_count(const StPart *part)
{
    gulong count = part->count;
    return part->kind == ST_PART_OBJECT
               ? g_strdup_printf(ngettext("%lu object", "%lu objects", count), count)
               : g_strdup_printf(ngettext("%lu cell", "%lu cells", count), count);
}

static void on_bind(StImportDialog *self, GtkListItem *item)
{
    Row *row = g_object_get_data(G_OBJECT(item), row_key);
    row->part = gtk_list_item_get_position(item);
    const StPart *part = &g_array_index(self->survey->parts, StPart, row->part);
    g_autofree char *title = st_part_label(part);
    g_autofree char *count = describe_count(part);
    g_autofree char *outcome = st_assignments_outcome(self->assignments, row->part);
    g_autofree char *question = g_strdup_printf(_("What %s becomes"), title);
    gtk_label_set_text(row->title, title);
    gtk_label_set_text(row->count, count);
    gtk_label_set_text(row->outcome, outcome);
    gtk_drop_down_set_selected(row->choice, st_assignments_get(self->assignments, row->part));
    st_widget_set_accessible_name(GTK_WIDGET(row->choice), question);
    if (part->picture != NULL)
        st_image_take_icon(row->picture, cairo_surface_reference(part->picture));
    else
        gtk_image_clear(row->picture);
}

static void on_unbind(StImportDialog *self G_GNUC_UNUSED, GtkListItem *item)
{
    Row *row = g_object_get_data(G_OBJECT(item), row_key);
    row->part = GTK_INVALID_LIST_POSITION;
}

static bool read_legend(StFileJob *job, GError **error)
{
    job->rules = st_file_read_json(job->legend, error);
    return job->rules != NULL;
}

static void on_legend_read(StWindow *window, StFileJob *job)
{
    StImportDialog *self = g_object_get_data(G_OBJECT(window), dialog_key);
    if (self == NULL)
        return;
    g_autoptr(GError) error = NULL;
    if (!st_assignments_load(self->assignments, job->rules, &error)) {
        st_error_in_file(&error, job->legend);
        st_tell(GTK_WINDOW(self), _("Couldn’t Load the Legend"), error->message);
        return;
    }
    show_choices(self);
    g_autofree char *label = st_file_label(job->legend);
    g_autofree char *message = g_strdup_printf(_("Loaded “%s”"), label);
    say(self, message);
}

static bool write_legend(StFileJob *job, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    st_value_print_lines(text, job->rules);
    return st_file_write(job->legend, text->str, text->len, error);
}

static void on_legend_written(StWindow *window, StFileJob *job)
{
    StImportDialog *self = g_object_get_data(G_OBJECT(window), dialog_key);
    g_autofree char *label = st_file_label(job->legend);
    g_autofree char *message = g_strdup_printf(_("Saved “%s”"), label);
    if (self != NULL)
        say(self, message);
}

static void ask_for_legend(StImportDialog *self, StFileQuestion question, StFileJob *job)
{
    question.kind = _("Legends");
    question.suffixes = (const char *const[]){"json", NULL};
    question.for_legend = true;
    question.parent = GTK_WINDOW(self);
    job->file = g_object_ref(self->import->file);
    st_choose_file(window_of(self), &question, job, st_file_job_start);
}

static void on_load(StImportDialog *self)
{
    g_autoptr(StFileJob) job =
        st_file_job_new(read_legend, on_legend_read, _("Couldn’t Load the Legend"));
    ask_for_legend(
        self, (StFileQuestion){.title = _("Load a Legend"), .action = GTK_FILE_CHOOSER_ACTION_OPEN},
        job);
}

static void on_save(StImportDialog *self)
{
    g_autoptr(StFileJob) job =
        st_file_job_new(write_legend, on_legend_written, _("Couldn’t Save the Legend"));
    job->rules = st_assignments_write(self->assignments);
    g_autofree char *stem = st_file_stem(self->import->file);
    /* Translators: a file's name, after the map that it is for. */
    g_autofree char *name = g_strdup_printf(_("%s-legend"), stem);
    ask_for_legend(self,
                   (StFileQuestion){.title = _("Save the Legend"),
                                    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                    .stem = name},
                   job);
}

static void on_import(StImportDialog *self)
{
    self->import->rules = st_assignments_write(self->assignments);
    st_file_job_start(window_of(self), self->import);
    gtk_window_close(GTK_WINDOW(self));
}

static void st_import_dialog_unmap(GtkWidget *widget)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(widget));
    if (window != NULL)
        g_object_set_data(G_OBJECT(window), dialog_key, NULL);
    GTK_WIDGET_CLASS(st_import_dialog_parent_class)->unmap(widget);
}

static void st_import_dialog_finalize(GObject *object)
{
    StImportDialog *self = ST_IMPORT_DIALOG(object);
    g_ptr_array_unref(self->rows);
    g_object_unref(self->choices);
    st_assignments_free(self->assignments);
    st_survey_unref(self->survey);
    st_file_job_unref(self->import);
    G_OBJECT_CLASS(st_import_dialog_parent_class)->finalize(object);
}

static void st_import_dialog_class_init(StImportDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_import_dialog_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->unmap = st_import_dialog_unmap;
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/import_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, StImportDialog, toasts);
    gtk_widget_class_bind_template_child(widget_class, StImportDialog, list);
    gtk_widget_class_bind_template_child(widget_class, StImportDialog, note);
    gtk_widget_class_bind_template_child(widget_class, StImportDialog, go_ahead);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_load);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void st_import_dialog_init(StImportDialog *self)
{
    self->rows = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_survey(StImportDialog *self)
{
    const StSurvey *survey = self->survey;
    g_autofree char *label = st_file_label(self->import->file);
    g_autofree char *subtitle =
        g_strdup_printf(_("%s · %d×%d"), label, survey->width, survey->height);
    adw_window_title_set_subtitle(self->heading, subtitle);
    gulong rarer = survey->rarer_parts;
    g_autofree char *note = g_strdup_printf(
        ngettext("%lu rarer one isn’t listed", "%lu rarer ones aren’t listed", rarer), rarer);
    gtk_label_set_text(self->note, rarer > 0 ? note : "");

    /* The rows go by their position alone. */
    GtkStringList *places = gtk_string_list_new(NULL);
    for (guint i = 0; i < survey->parts->len; i++)
        gtk_string_list_append(places, "");
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(places));
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(model));
}

static bool survey_map(StFileJob *job, GError **error)
{
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, error);
    job->survey = defs != NULL ? st_survey_new(defs, job->file, error) : NULL;
    return job->survey != NULL && (job->legend == NULL || read_legend(job, error));
}

static void on_surveyed(StWindow *window, StFileJob *job)
{
    StImportDialog *self = g_object_new(ST_TYPE_IMPORT_DIALOG, "transient-for", window, NULL);
    self->import = st_file_job_ref(job->next_job);
    self->survey = st_survey_ref(job->survey);
    self->assignments = st_assignments_new(job->survey);
    self->choices = gtk_string_list_new(st_assignments_choices(self->assignments));
    show_survey(self);
    g_object_set_data(G_OBJECT(window), dialog_key, self);
    gtk_widget_grab_focus(self->go_ahead);
    gtk_window_present(GTK_WINDOW(self));
    if (job->rules != NULL)
        on_legend_read(window, job);
}

void st_import_dialog_show(StWindow *window, StFileJob *job)
{
    g_autoptr(StFileJob) survey =
        st_read_job_new(survey_map, on_surveyed, _("Importing…"), job->failure);
    survey->file = g_object_ref(job->file);
    survey->legend = g_steal_pointer(&job->legend);
    survey->next_job = st_file_job_ref(job);
    st_file_job_start(window, survey);
}
