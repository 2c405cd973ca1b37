#include "app/balance/set_up.h"

#include "app/balance/knob_picker.h"
#include "app/expression_entry.h"
#include "app/files/chooser.h"
#include "app/files/folder_watch.h"
#include "app/files/grants.h"
#include "app/widgets.h"
#include "base/failure.h"
#include "base/value_print.h"
#include "io/portal.h"

#include <glib/gi18n.h>

struct _StBalanceSetUp {
    StPanel parent_instance;
    StDefs *opened_data;
    GFile *file;

    GtkSpinButton *seeds, *first_seed, *days;
    GtkCheckButton *history, *verify;
    GtkDropDown *against;
    StKnobPicker *knob;
    GtkEditable *values;
    GtkLabel *present_value, *explanation, *error;
    GtkWidget *file_button, *value_line, *results_button;
    GtkBox *expressions;
};
G_DEFINE_FINAL_TYPE(StBalanceSetUp, st_balance_set_up, ST_TYPE_PANEL)

static const char asker_key[] = "st-balance-set-up";

static const StScenario *scenario_of(StBalanceSetUp *self)
{
    return st_document_get_scenario(st_editor_get_document(st_panel_editor(self)));
}

static StAgainst against_of(StBalanceSetUp *self)
{
    return (StAgainst)gtk_drop_down_get_selected(self->against);
}

static bool turns_a_knob(StBalanceSetUp *self)
{
    return against_of(self) == ST_AGAINST_CHANGED_FIELD || against_of(self) == ST_AGAINST_SWEEP;
}

static void show_knob(StBalanceSetUp *self)
{
    const StKnob *knob = st_knob_picker_get(self->knob);
    g_autofree char *value = knob != NULL ? st_value_to_json(knob->value) : NULL;
    g_autofree char *text = knob != NULL ? g_strdup_printf(_("Now %s"), value) : g_strdup("");
    st_label_show(self->present_value, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->present_value), knob != NULL ? knob->path : NULL);
}

static const char *explain(StBalanceSetUp *self)
{
    switch (against_of(self)) {
    case ST_AGAINST_NOTHING:
        return _("Each seed changes the luck, never the map.");
    case ST_AGAINST_SAVED_DATA:
        return st_editor_get_file(st_panel_editor(self)) != NULL
                   ? _("A has your edits; B is this map with the data as it was saved.")
                   : _("A has your edits; B is this map with the data that it opened with.");
    case ST_AGAINST_FILE:
        return _("A is this map and B the other, on the same seeds.");
    default:
        return "";
    }
}

static void show_against(StBalanceSetUp *self)
{
    if (st_panel_editor(self) == NULL)
        return;
    bool knob = turns_a_knob(self);
    if (knob)
        st_knob_picker_follow(self->knob, st_panel_editor(self));
    gtk_widget_set_visible(GTK_WIDGET(self->knob), knob);
    gtk_widget_set_visible(self->value_line, knob);
    gtk_widget_set_visible(GTK_WIDGET(self->explanation), !knob);
    gtk_widget_set_visible(self->file_button, against_of(self) == ST_AGAINST_FILE);
    st_label_show(self->explanation, explain(self));
    g_object_set(self->values, "placeholder-text",
                 against_of(self) == ST_AGAINST_SWEEP ? _("1,2,5 or 100..500:50")
                                                      : _("Its value in B"),
                 NULL);
}

/* In a sandbox, only there does it come with its data folder. */
static bool find_in_grants(StFileJob *job, GError **error G_GNUC_UNUSED)
{
    g_autoptr(GFile) same = st_grants_find(job->grants, job->file);
    if (same != NULL)
        g_set_object(&job->file, same);
    return true;
}

static void on_file_chosen(StWindow *window, StFileJob *job)
{
    StBalanceSetUp *self = g_object_get_data(G_OBJECT(window), asker_key);
    g_set_object(&self->file, job->file);
    g_autofree char *label = st_file_label(self->file);
    st_label_show(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->file_button))), label);
}

static void choose_file(StBalanceSetUp *self)
{
    StWindow *window = ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    StFileQuestion question = {
        .title = _("Compare With"),
        .action = GTK_FILE_CHOOSER_ACTION_OPEN,
        .kind = _("Colonies"),
        .suffixes = (const char *const[]){"colony", NULL},
    };
    g_autoptr(StFileJob) job = st_file_job_new(find_in_grants, on_file_chosen, NULL);
    job->grants = st_grants_list();
    g_object_set_data(G_OBJECT(window), asker_key, self);
    st_choose_file(window, &question, job, st_file_job_start);
}

/* There is always an empty one at the end. */
static void offer_another_expression(StBalanceSetUp *self)
{
    GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(self->expressions));
    if (last != NULL && *gtk_editable_get_text(GTK_EDITABLE(last)) == '\0')
        return;
    GtkWidget *entry = st_expression_entry_new(st_panel_editor(self), ST_EXPRESSION_ANY,
                                               _("Expression to measure"));
    st_expression_entry_set_placeholder(ST_EXPRESSION_ENTRY(entry), _("Any expression"));
    st_watch(self, entry, "changed", offer_another_expression);
    gtk_box_append(self->expressions, entry);
}

static GStrv read_expressions(StBalanceSetUp *self)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (GtkWidget *entry = gtk_widget_get_first_child(GTK_WIDGET(self->expressions));
         entry != NULL; entry = gtk_widget_get_next_sibling(entry)) {
        g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
        if (*text != '\0')
            g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

static int64_t read_number(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return (int64_t)gtk_spin_button_get_value(button);
}

static bool read_comparison(StBalanceSetUp *self, StBalanceRequest *request, GError **error)
{
    const StKnob *knob = st_knob_picker_get(self->knob);
    if (request->against == ST_AGAINST_SAVED_DATA) {
        StSharedFolder *shared = st_folder_watch_get_shared(
            st_window_get_folder_watch(ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))));
        request->shared_folder =
            shared != NULL ? st_folder_ref(st_shared_folder_get(shared)) : NULL;
        g_set_object(&request->file, st_editor_get_file(st_panel_editor(self)));
        request->opened_data = st_defs_ref(self->opened_data);
        request->description = g_strdup(request->file != NULL ? _("B has the data as saved")
                                                              : _("B has the data as opened"));
    } else if (request->against == ST_AGAINST_FILE) {
        if (self->file == NULL)
            return st_fail(error, _("Choose the file to compare with"));
        g_autofree char *label = st_file_label(self->file);
        request->file = g_object_ref(self->file);
        request->description = g_strdup_printf(_("B is %s"), label);
    } else if (turns_a_knob(self)) {
        request->values = g_strstrip(g_strdup(gtk_editable_get_text(self->values)));
        if (knob == NULL || *request->values == '\0')
            return st_fail(error, _("Choose a field, and type what to try in it"));
        request->field = g_strdup(knob->path);
        request->description =
            request->against == ST_AGAINST_SWEEP
                ? g_strdup_printf(_("Sweeping %s"), knob->path)
                : g_strdup_printf(_("B has %s = %s"), knob->path, request->values);
    }
    return true;
}

StBalanceRequest *st_balance_set_up_read(StBalanceSetUp *self, GError **error)
{
    show_against(self);
    int64_t first_seed = read_number(self->first_seed);
    g_autoptr(StBalanceRequest) request = g_new(StBalanceRequest, 1);
    *request = (StBalanceRequest){
        .scenario = st_scenario_copy(scenario_of(self)),
        .revision = st_document_get_revision(st_editor_get_document(st_panel_editor(self))),
        .plan = {.first_seed = first_seed,
                 .last_seed = first_seed + read_number(self->seeds) - 1,
                 .ticks = (StTick)(read_number(self->days) * ST_TICKS_PER_DAY),
                 .history = gtk_check_button_get_active(self->history),
                 .verify = gtk_check_button_get_active(self->verify)},
        .expressions = read_expressions(self),
        .against = against_of(self),
    };
    return read_comparison(self, request, error) ? g_steal_pointer(&request) : NULL;
}

void st_balance_set_up_show_error(StBalanceSetUp *self, const GError *error)
{
    g_autofree char *shown = st_portal_unmask(error != NULL ? error->message : "");
    st_label_show(self->error, shown);
    gtk_widget_set_visible(GTK_WIDGET(self->error), error != NULL);
}

void st_balance_set_up_offer_results(StBalanceSetUp *self, bool offered)
{
    gtk_widget_set_visible(self->results_button, offered);
}

static void run(GtkWidget *self)
{
    gtk_widget_activate_action(self, "win.balance-run", NULL);
}

static void leave(StBalanceSetUp *self)
{
    g_signal_emit_by_name(self, "left");
}

static void note_opened_data(StBalanceSetUp *self)
{
    g_clear_pointer(&self->opened_data, st_defs_unref);
    self->opened_data = st_defs_ref(scenario_of(self)->start->defs);
}

static void st_balance_set_up_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "opened", note_opened_data);
    note_opened_data(ST_BALANCE_SET_UP(panel));
    offer_another_expression(ST_BALANCE_SET_UP(panel));
}

static void st_balance_set_up_refresh(StPanel *panel)
{
    show_against(ST_BALANCE_SET_UP(panel));
}

static void st_balance_set_up_finalize(GObject *object)
{
    g_clear_pointer(&ST_BALANCE_SET_UP(object)->opened_data, st_defs_unref);
    g_clear_object(&ST_BALANCE_SET_UP(object)->file);
    G_OBJECT_CLASS(st_balance_set_up_parent_class)->finalize(object);
}

static void st_balance_set_up_class_init(StBalanceSetUpClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_balance_set_up_finalize;
    ST_PANEL_CLASS(klass)->attach = st_balance_set_up_attach;
    ST_PANEL_CLASS(klass)->refresh = st_balance_set_up_refresh;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(ST_TYPE_KNOB_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/balance_set_up.ui");
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, seeds);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, first_seed);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, days);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, history);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, verify);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, against);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, knob);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, values);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, present_value);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, explanation);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, error);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, file_button);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, value_line);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, results_button);
    gtk_widget_class_bind_template_child(widget_class, StBalanceSetUp, expressions);
    gtk_widget_class_bind_template_callback(widget_class, show_against);
    gtk_widget_class_bind_template_callback(widget_class, show_knob);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
    gtk_widget_class_bind_template_callback(widget_class, run);
    gtk_widget_class_bind_template_callback(widget_class, leave);
    g_signal_new("left", ST_TYPE_BALANCE_SET_UP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_balance_set_up_init(StBalanceSetUp *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
