#include "app/breaks/test_dialog.h"

#include "app/breaks/hunter.h"
#include "app/expression_entry.h"
#include "app/files/chooser.h"
#include "app/panel.h"
#include "app/question.h"
#include "app/time_text.h"
#include "app/widgets.h"
#include "base/bounds.h"
#include "io/colony_file.h"
#include "timeline/expectations.h"
#include "timeline/test_case.h"
#include "timeline/worker.h"

#include <glib/gi18n.h>

enum {
    TYPING_PAUSE_MS = 150,
};

typedef struct {
    StScenario *test;
    GArray *verdicts;
} Trial;

#define ST_TYPE_TEST_DIALOG (st_test_dialog_get_type())
G_DECLARE_FINAL_TYPE(StTestDialog, st_test_dialog, ST, TEST_DIALOG, AdwMessageDialog)

struct _StTestDialog {
    AdwMessageDialog parent_instance;
    StEditor *editor;
    GPtrArray *proposals; /* StCommand */
    StWorker worker;
    guint trial_timer;

    GtkDropDown *proposal, *when;
    AdwBin *entry_slot;
    GtkWidget *entry;
    GtkSpinButton *tick;
    GtkCheckButton *from_playhead;
    GtkLabel *time, *verdict;
};
G_DEFINE_FINAL_TYPE(StTestDialog, st_test_dialog, ADW_TYPE_MESSAGE_DIALOG)

static const StCommand *proposed(StTestDialog *self)
{
    return self->proposals->pdata[gtk_drop_down_get_selected(self->proposal)];
}

/* As typed so far, so that the verdict is about the very tick that would be saved. */
static StTick typed_tick(StTestDialog *self)
{
    gint64 tick = st_spin_button_typed(self->tick);
    return (StTick)CLAMP(tick, 0, ST_MAX_TICK);
}

static StScenario *make_test(StTestDialog *self, GError **error)
{
    StValue *arguments = st_value_copy(proposed(self)->arguments);
    st_value_remove(arguments, "by");
    st_value_remove(arguments, "through");
    if (gtk_widget_get_visible(self->entry))
        st_value_set(arguments, "that",
                     st_value_string(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    st_value_add(arguments, gtk_drop_down_get_selected(self->when) == 0 ? "by" : "through",
                 st_value_int(typed_tick(self)));
    g_autoptr(StCommand) expectation = st_command_new("expect", NULL, arguments, error);
    if (expectation == NULL)
        return NULL;
    return st_test_case_new(
        st_document_get_scenario(st_editor_get_document(self->editor)),
        gtk_check_button_get_active(self->from_playhead) ? st_editor_get_world(self->editor) : NULL,
        expectation, error);
}

static void show_verdict(StTestDialog *self, const char *text, const char *style)
{
    gtk_widget_set_css_classes(GTK_WIDGET(self->verdict), (const char *[]){style, NULL});
    st_label_show(self->verdict, text);
}

static void trial_free(gpointer data)
{
    Trial *trial = data;
    st_scenario_free(trial->test);
    g_clear_pointer(&trial->verdicts, g_array_unref);
    g_free(trial);
}

static void try_test(gpointer data, GCancellable *cancellable)
{
    Trial *trial = data;
    trial->verdicts = st_expectations_run(trial->test, cancellable);
}

static void on_tried(gpointer dialog, gpointer trial)
{
    const GArray *verdicts = ((const Trial *)trial)->verdicts;
    const StVerdict *verdict = &g_array_index(verdicts, StVerdict, 0);
    g_autofree char *text = g_strdup_printf(
        verdict->passed ? _("It passes now: %s") : _("It fails now: %s"), verdict->detail);
    /* Any verdict after the expectation's own is a failure. */
    g_autofree char *whole =
        verdicts->len == 1 ? g_strdup(text)
                           : g_strdup_printf(_("The test fails whatever it expects, unless %s: %s"),
                                             verdict[1].title, verdict[1].detail);
    show_verdict(dialog, whole, verdict->passed && verdicts->len == 1 ? "success" : "warning");
}

static const StErrandType trying = {try_test, on_tried, trial_free};

static void cancel_trial(StTestDialog *self)
{
    g_clear_handle_id(&self->trial_timer, g_source_remove);
    st_worker_cancel(&self->worker);
}

static void begin_trial(gpointer dialog)
{
    StTestDialog *self = dialog;
    self->trial_timer = 0;
    g_autoptr(GError) error = NULL;
    StScenario *test = make_test(self, &error);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "save", test != NULL);
    if (test == NULL) {
        bool said_by_entry = gtk_widget_get_visible(self->entry) &&
                             !st_expression_entry_is_valid(ST_EXPRESSION_ENTRY(self->entry));
        show_verdict(self, said_by_entry ? "" : error->message, "error");
        return;
    }
    st_worker_start(&self->worker, &trying, g_memdup2(&(Trial){test}, sizeof(Trial)), self);
}

static void update(StTestDialog *self)
{
    cancel_trial(self);
    g_autofree char *time = st_time_text(typed_tick(self));
    st_label_show(self->time, time);
    show_verdict(self, _("Running the test…"), "dim-label");
    self->trial_timer = g_timeout_add_once(TYPING_PAUSE_MS, begin_trial, self);
}

static void take_proposal(StTestDialog *self)
{
    StExpectation expected = st_command_expectation(proposed(self));
    gtk_widget_set_visible(self->entry, expected.no == NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), expected.that);
    gtk_drop_down_set_selected(self->when, expected.throughout);
    gtk_widget_set_sensitive(GTK_WIDGET(self->when), expected.no == NULL);
    gtk_spin_button_set_value(self->tick, expected.last_tick);
    update(self);
}

static bool write_test(StFileJob *job, GError **error)
{
    return st_colony_save_with(job->scenario, NULL, job->file, error);
}

static void on_saved(StWindow *window, StFileJob *job)
{
    g_autofree char *label = st_file_label(job->file);
    g_autofree char *message =
        g_strdup_printf(_("Saved “%s”; run it with steading-cli test"), label);
    st_editor_say(st_window_get_editor(window), message);
}

static void start_saving(StWindow *window, StFileJob *job)
{
    GFile *own = st_editor_get_file(st_window_get_editor(window));
    if (own != NULL && g_file_equal(own, job->file))
        st_tell(GTK_WINDOW(window), job->failure,
                _("That is the map’s own file. Give the test another name."));
    else
        st_file_job_start(window, job);
}

static void st_test_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    StTestDialog *self = ST_TEST_DIALOG(dialog);
    cancel_trial(self);
    if (!g_str_equal(response, "save"))
        return;
    g_autoptr(StFileJob) job = st_file_job_new(write_test, on_saved, _("Couldn’t Save the Test"));
    g_autoptr(GError) error = NULL;
    job->scenario = make_test(self, &error);
    if (job->scenario == NULL) {
        st_editor_say(self->editor, error->message);
        return;
    }
    g_autofree char *stem = g_strdup_printf(_("%s-test"), st_editor_get_name(self->editor));
    StFileQuestion question = {.title = _("Save as Test"),
                               .accept_label = _("_Save"),
                               .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                               .kind = _("Colonies"),
                               .suffixes = (const char *const[]){"colony", NULL},
                               .stem = stem};
    st_choose_file(ST_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self))), &question, job,
                   start_saving);
}

static void st_test_dialog_dispose(GObject *object)
{
    G_OBJECT_CLASS(st_test_dialog_parent_class)->dispose(object);
    /* Only now, since the spin button may have asked for another as the focus left it. */
    cancel_trial(ST_TEST_DIALOG(object));
    g_clear_object(&ST_TEST_DIALOG(object)->editor);
    g_clear_pointer(&ST_TEST_DIALOG(object)->proposals, g_ptr_array_unref);
}

static void st_test_dialog_class_init(StTestDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_test_dialog_dispose;
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_test_dialog_response;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/test_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, proposal);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, entry_slot);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, when);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, tick);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, time);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, from_playhead);
    gtk_widget_class_bind_template_child(widget_class, StTestDialog, verdict);
}

static void st_test_dialog_init(StTestDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->tick, 0, ST_MAX_TICK);
    gtk_spin_button_set_increments(self->tick, ST_TICKS_PER_HOUR, ST_TICKS_PER_DAY);
}

static void list_proposals(StTestDialog *self)
{
    StFocus focus = {st_editor_get_world(self->editor), st_editor_get_selected_pawn(self->editor),
                     st_editor_get_selection(self->editor).cell,
                     st_hunter_get_latest(st_hunter_of(self->editor))};
    self->proposals =
        st_test_case_propose(st_document_get_scenario(st_editor_get_document(self->editor)), focus);
    g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
    for (guint i = 0; i < self->proposals->len; i++) {
        StExpectation expected = st_command_expectation(self->proposals->pdata[i]);
        gtk_string_list_take(titles, st_expectation_title(&expected));
    }
    gtk_drop_down_set_model(self->proposal, G_LIST_MODEL(titles));
}

void st_test_dialog_show(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    StDocument *document = st_editor_get_document(editor);
    st_editor_set_playing(editor, false);
    g_autoptr(GError) error = NULL;
    if (st_document_is_stale(document) ||
        !st_defs_check_sound(st_editor_get_world(editor)->defs, &error)) {
        st_editor_say(editor, error != NULL ? error->message
                                            : _("The map is still catching up with the playhead"));
        return;
    }
    StTestDialog *self = g_object_new(ST_TYPE_TEST_DIALOG, "transient-for", window, NULL);
    self->editor = g_object_ref(editor);
    self->entry = st_expression_entry_new(editor, ST_EXPRESSION_CONDITION, _("Expression"));
    adw_bin_set_child(self->entry_slot, self->entry);
    gtk_widget_set_visible(GTK_WIDGET(self->from_playhead),
                           st_document_get_mode(document) == ST_MODE_PLAY);
    list_proposals(self);
    take_proposal(self);
    st_watch(self, self->proposal, "notify::selected", take_proposal);
    st_watch(self, self->entry, "changed", update);
    st_watch(self, self->when, "notify::selected", update);
    st_watch(self, self->tick, "changed", update);
    st_watch(self, self->from_playhead, "toggled", update);
    gtk_window_present(GTK_WINDOW(self));
}
