#include "app/balance/metric_list.h"

#include "app/widgets.h"
#include "io/balance/wording.h"

#include <glib/gi18n.h>

enum {
    INTERVAL_CHARS = 14,
    CHANGE_CHARS = 7,
};

typedef struct {
    guint metric;
    StMetricGroup group;
    char *name;
    GtkLabel *value, *remark;
} Line;

struct _StMetricList {
    AdwBin parent_instance;
    GtkListBox *box;
    guint chosen;
    char *wanted; /* The name of the metric that the user last chose. */
    bool filling;
};
G_DEFINE_FINAL_TYPE(StMetricList, st_metric_list, ADW_TYPE_BIN)

static const char line_key[] = "st-line";

static void line_free(gpointer line)
{
    g_free(((Line *)line)->name);
    g_free(line);
}

static Line *line_of(GtkListBoxRow *row)
{
    return row != NULL ? g_object_get_data(G_OBJECT(row), line_key) : NULL;
}

static GtkListBoxRow *row_new(const StMetric *metric, guint position)
{
    Line *line = g_new(Line, 1);
    *line = (Line){position, metric->group, g_strdup(metric->name), st_label_new("", "numeric"),
                   st_label_new("", "st-interval")};
    GtkLabel *name = st_label_new(metric->label, NULL);
    g_object_set(name, "hexpand", TRUE, "max-width-chars", 1, "tooltip-text", metric->name, NULL);
    g_object_set(line->value, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    g_object_set(line->remark, "xalign", 1.0, "max-width-chars", 1, NULL);
    GtkBox *cells = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
    gtk_box_append(cells, GTK_WIDGET(name));
    gtk_box_append(cells, GTK_WIDGET(line->value));
    gtk_box_append(cells, GTK_WIDGET(line->remark));
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", cells, NULL);
    g_object_set_data_full(G_OBJECT(row), line_key, line, line_free);
    return row;
}

static char *mean_text(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    return st_metric_number_text(st_balance_metric(balance, metric),
                                 st_balance_summary(balance, metric, variant, seeds).mean, false);
}

/* The mean and its interval; or the first and last means, and the change between them. */
static void show_numbers(const Line *line, const StBalance *balance, guint seeds)
{
    const StMetric *metric = st_balance_metric(balance, line->metric);
    guint last = st_balance_variant_count(balance) - 1;
    if (metric->is_text)
        return;
    StSummary summary = last > 0 ? st_balance_difference(balance, line->metric, last, seeds)
                                 : st_balance_summary(balance, line->metric, 0, seeds);
    g_autofree char *first_mean = mean_text(balance, line->metric, 0, seeds);
    g_autofree char *last_mean = last > 0 ? mean_text(balance, line->metric, last, seeds) : NULL;
    g_autofree char *means = g_strjoin(" → ", first_mean, last_mean, NULL);
    g_autofree char *remark = last > 0 ? st_metric_number_text(metric, summary.mean, true)
                                       : st_metric_interval_text(metric, &summary, false);
    st_label_show(line->value, means);
    st_label_show(line->remark, remark);
    gtk_label_set_width_chars(line->remark, last > 0 ? CHANGE_CHARS : INTERVAL_CHARS);
    st_widget_set_style(gtk_widget_get_parent(GTK_WIDGET(line->value)), "st-clear-change",
                        last > 0 && st_summary_is_clear(&summary));
}

/* A line, once it has something to say, stays: more seeds can't make it blank again. */
void st_metric_list_show(StMetricList *self, const StBalance *balance, guint seeds)
{
    int position = 0;
    self->filling = true;
    for (guint i = 0; i < st_balance_metric_count(balance); i++) {
        const StMetric *metric = st_balance_metric(balance, i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->box, position);
        if (row == NULL || line_of(row)->metric != i) {
            if (st_balance_is_blank(balance, i, seeds))
                continue;
            row = row_new(metric, i);
            gtk_list_box_insert(self->box, GTK_WIDGET(row), position);
            if (i == 0 || g_strcmp0(metric->name, self->wanted) == 0)
                gtk_list_box_select_row(self->box, row);
        }
        show_numbers(line_of(row), balance, seeds);
        position++;
    }
    self->filling = false;
}

void st_metric_list_clear(StMetricList *self)
{
    st_list_box_empty(self->box);
    self->chosen = 0;
}

guint st_metric_list_get_chosen(StMetricList *self)
{
    return self->chosen;
}

static void on_selected(StMetricList *self, GtkListBoxRow *row)
{
    if (row == NULL)
        return;
    self->chosen = line_of(row)->metric;
    if (self->filling)
        return;
    g_free(self->wanted);
    self->wanted = g_strdup(line_of(row)->name);
    g_signal_emit_by_name(self, "chosen");
}

static void head_group(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data G_GNUC_UNUSED)
{
    StMetricGroup group = line_of(row)->group;
    if (before != NULL && line_of(before)->group == group)
        gtk_list_box_row_set_header(row, NULL);
    else if (gtk_list_box_row_get_header(row) == NULL)
        gtk_list_box_row_set_header(
            row, GTK_WIDGET(st_label_new(_(st_metric_group_labels[group]), "st-group")));
}

static void st_metric_list_finalize(GObject *object)
{
    g_free(ST_METRIC_LIST(object)->wanted);
    G_OBJECT_CLASS(st_metric_list_parent_class)->finalize(object);
}

static void st_metric_list_class_init(StMetricListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_metric_list_finalize;
    g_signal_new("chosen", ST_TYPE_METRIC_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_metric_list_init(StMetricList *self)
{
    self->box = GTK_LIST_BOX(gtk_list_box_new());
    gtk_list_box_set_selection_mode(self->box, GTK_SELECTION_BROWSE);
    gtk_list_box_set_header_func(self->box, head_group, NULL, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->box), "st-metrics");
    st_widget_set_accessible_name(GTK_WIDGET(self->box), _("Metrics"));
    g_signal_connect_object(self->box, "row-selected", G_CALLBACK(on_selected), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(ADW_BIN(self), st_scroller_new(GTK_WIDGET(self->box)));
}
