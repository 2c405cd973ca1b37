#include "app/balance/balance_panel.h"

#include "app/actions/actions.h"
#include "app/balance/metric_list.h"
#include "app/balance/metric_view.h"
#include "app/balance/outlets.h"
#include "app/balance/set_up.h"
#include "app/widgets.h"
#include "io/balance/wording.h"
#include "timeline/worker.h"

#include <glib/gi18n.h>

enum {
    LOOK_INTERVAL_MS = 200,
    /* Summing up may take no more than one part in this many of the main thread's time. */
    SUMMING_SHARE = 10,
};

struct _StBalancePanel {
    StPanel parent_instance;
    StWindow *window; /* Which outlives it. */
    GSimpleAction *stop_action, *export_action;
    StWorker preparing;
    StBalance *balance;
    uint64_t revision; /* Of the document that it ran on. */
    guint look_source; /* Set while it runs. */
    guint seeds_shown;
    gint64 next_summing;

    GtkStack *pages;
    StBalanceSetUp *set_up;
    StMetricList *list;
    StMetricView *view;
    GtkLabel *status, *description, *warnings;
    GtkProgressBar *progress;
    GtkWidget *run_button, *stop_button, *outdated;
};
G_DEFINE_FINAL_TYPE(StBalancePanel, st_balance_panel, ST_TYPE_PANEL)

const StBalance *st_balance_panel_get_balance(StBalancePanel *self)
{
    return self->balance;
}

static uint64_t present_revision(StBalancePanel *self)
{
    return st_document_get_revision(st_editor_get_document(st_panel_editor(self)));
}

static void show_metric(StBalancePanel *self)
{
    st_metric_view_show(self->view, self->balance, st_metric_list_get_chosen(self->list),
                        self->seeds_shown);
}

static void show_results(StBalancePanel *self)
{
    gint64 began = g_get_monotonic_time();
    self->seeds_shown = st_balance_seeds_done(self->balance);
    st_metric_list_show(self->list, self->balance, self->seeds_shown);
    show_metric(self);
    g_auto(GStrv) warnings = st_balance_warnings(self->balance, self->seeds_shown);
    g_autofree char *text = g_strjoinv("\n", warnings);
    st_label_show(self->warnings, text);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), *text != '\0');
    self->next_summing = began + (g_get_monotonic_time() - began) * SUMMING_SHARE;
}

static void show_status(StBalancePanel *self)
{
    guint done = st_balance_seeds_done(self->balance);
    guint all = st_balance_seed_count(self->balance);
    guint day_count = (guint)st_balance_plan(self->balance).ticks / ST_TICKS_PER_DAY;
    g_autofree char *days = g_strdup_printf(ngettext("%u day", "%u days", day_count), day_count);
    g_autofree char *status =
        done < all ? g_strdup_printf(ngettext("%u of %u seed × %s", "%u of %u seeds × %s", all),
                                     done, all, days)
                   : g_strdup_printf(ngettext("%u seed × %s", "%u seeds × %s", all), all, days);
    st_label_show(self->status, status);
    gtk_progress_bar_set_fraction(self->progress, (double)done / all);
    gtk_widget_set_visible(self->outdated, self->revision != present_revision(self));
}

static void st_balance_panel_refresh(StPanel *panel)
{
    StBalancePanel *self = ST_BALANCE_PANEL(panel);
    if (self->balance == NULL)
        return;
    show_status(self);
    if (self->seeds_shown != st_balance_seeds_done(self->balance) &&
        (self->look_source == 0 || g_get_monotonic_time() >= self->next_summing))
        show_results(self);
}

static void show_activity(StBalancePanel *self)
{
    bool busy = self->look_source != 0 || st_worker_is_busy(&self->preparing);
    g_simple_action_set_enabled(self->stop_action, busy);
    g_simple_action_set_enabled(self->export_action, !busy && self->balance != NULL);
    gtk_widget_set_visible(self->run_button, !busy);
    gtk_widget_set_visible(self->stop_button, busy);
    gtk_widget_set_opacity(GTK_WIDGET(self->progress), busy);
    st_balance_set_up_offer_results(self->set_up, self->balance != NULL);
    st_panel_refresh_soon(ST_PANEL(self));
}

static gboolean look(gpointer panel)
{
    StBalancePanel *self = panel;
    if (!st_balance_wait(self->balance, 0)) {
        st_panel_refresh_soon(ST_PANEL(self));
        return G_SOURCE_CONTINUE;
    }
    self->look_source = 0;
    show_activity(self);
    return G_SOURCE_REMOVE;
}

static void halt(StBalancePanel *self)
{
    st_worker_cancel(&self->preparing);
    g_clear_handle_id(&self->look_source, g_source_remove);
    if (self->balance != NULL)
        st_balance_cancel(self->balance);
}

static void stop(StBalancePanel *self)
{
    halt(self);
    show_activity(self);
}

static void turn_to_set_up(StBalancePanel *self)
{
    gtk_stack_set_visible_child_name(self->pages, "set-up");
}

static void turn_to_results(StBalancePanel *self)
{
    gtk_stack_set_visible_child_name(self->pages, "results");
}

static void drop_results(StBalancePanel *self)
{
    st_metric_view_show(self->view, NULL, 0, 0);
    st_metric_list_clear(self->list);
    g_clear_pointer(&self->balance, st_balance_free);
}

static void on_opened(StBalancePanel *self)
{
    halt(self);
    drop_results(self);
    turn_to_set_up(self);
    show_activity(self);
}

static void refuse(StBalancePanel *self, const GError *error)
{
    st_balance_set_up_show_error(self->set_up, error);
    turn_to_set_up(self);
}

static void prepare(gpointer request, GCancellable *cancellable G_GNUC_UNUSED)
{
    st_balance_request_fulfil(request);
}

static void on_prepared(gpointer panel, gpointer errand)
{
    StBalancePanel *self = panel;
    StBalanceRequest *request = errand;
    if (request->balance == NULL) {
        stop(self);
        refuse(self, request->error);
        return;
    }
    drop_results(self);
    self->balance = g_steal_pointer(&request->balance);
    self->revision = request->revision;
    st_balance_start(self->balance, 0);
    self->look_source = g_timeout_add(LOOK_INTERVAL_MS, look, self);
    g_object_set(self->description, "label", request->description, "tooltip-text",
                 request->description, "visible", request->description != NULL, NULL);
    show_status(self);
    show_results(self);
    turn_to_results(self);
    show_activity(self);
}

static const StErrandType preparation = {prepare, on_prepared,
                                         (GDestroyNotify)st_balance_request_free};

static void run(StBalancePanel *self)
{
    st_editor_finish_typing(st_panel_editor(self));
    st_window_show_panel(self->window, "balance");
    g_autoptr(GError) error = NULL;
    StBalanceRequest *request = st_balance_set_up_read(self->set_up, &error);
    if (request == NULL) {
        refuse(self, error);
        return;
    }
    st_balance_set_up_show_error(self->set_up, NULL);
    halt(self);
    st_worker_start(&self->preparing, &preparation, request, self);
    show_activity(self);
}

static void export_runs(StBalancePanel *self)
{
    st_balance_export(self->window, self->balance);
}

static void open_run(StBalancePanel *self, guint variant, guint seed)
{
    st_balance_open_run(self->window, self->balance, st_metric_list_get_chosen(self->list), variant,
                        seed);
}

void st_balance_panel_add_actions(StBalancePanel *self, StWindow *window)
{
    self->window = window;
    st_action_add(window, "balance-run", run, self);
    self->stop_action = st_action_add(window, "balance-stop", stop, self);
    self->export_action = st_action_add(window, "balance-export", export_runs, self);
    show_activity(self);
}

static void st_balance_panel_attach(StPanel *panel, StEditor *editor)
{
    st_panel_attach(ST_PANEL(ST_BALANCE_PANEL(panel)->set_up), editor);
    st_watch(panel, editor, "opened", on_opened);
}

static void st_balance_panel_dispose(GObject *object)
{
    StBalancePanel *self = ST_BALANCE_PANEL(object);
    halt(self);
    G_OBJECT_CLASS(st_balance_panel_parent_class)->dispose(object);
    g_clear_pointer(&self->balance, st_balance_free);
}

static void st_balance_panel_class_init(StBalancePanelClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_balance_panel_dispose;
    ST_PANEL_CLASS(klass)->attach = st_balance_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_balance_panel_refresh;
    g_type_ensure(ST_TYPE_BALANCE_SET_UP);
    g_type_ensure(ST_TYPE_METRIC_LIST);
    g_type_ensure(ST_TYPE_METRIC_VIEW);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/balance_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, pages);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, set_up);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, list);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, view);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, status);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, description);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, warnings);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, progress);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, run_button);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, stop_button);
    gtk_widget_class_bind_template_child(widget_class, StBalancePanel, outdated);
    gtk_widget_class_bind_template_callback(widget_class, turn_to_set_up);
    gtk_widget_class_bind_template_callback(widget_class, turn_to_results);
    gtk_widget_class_bind_template_callback(widget_class, show_metric);
    gtk_widget_class_bind_template_callback(widget_class, open_run);
}

static void st_balance_panel_init(StBalancePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
