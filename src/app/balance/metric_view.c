#include "app/balance/metric_view.h"

#include "app/balance/spread.h"
#include "app/charts/plot.h"
#include "app/widgets.h"
#include "io/balance/wording.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    RUN_BUTTONS = 3,
    FEWEST_FOR_A_TREND = 3,
};

typedef struct {
    guint variant, seed;
    double distance; /* From its variant's median. */
    bool outlier;
} Run;

struct _StMetricView {
    GtkBox parent_instance;
    const StBalance *balance;
    guint metric, seeds;
    Run runs[RUN_BUTTONS];

    GtkLabel *title, *summary, *texts, *runs_label;
    GtkWidget *switches;
    GtkToggleButton *values_switch, *change_switch, *trend_switch;
    GtkStack *charts;
    StSpread *spread;
    StPlot *trend;
    GtkButton *run_buttons[RUN_BUTTONS];
};
G_DEFINE_FINAL_TYPE(StMetricView, st_metric_view, GTK_TYPE_BOX)

static const StMetric *metric_of(StMetricView *self)
{
    return st_balance_metric(self->balance, self->metric);
}

static guint variant_count(StMetricView *self)
{
    return st_balance_variant_count(self->balance);
}

static const char *variant_title(StMetricView *self, guint variant)
{
    return st_balance_variant(self->balance, variant)->title;
}

static double swept_value(StMetricView *self, guint variant)
{
    return st_balance_variant(self->balance, variant)->number;
}

static bool has_trend(StMetricView *self)
{
    if (variant_count(self) < FEWEST_FOR_A_TREND)
        return false;
    for (guint variant = 1; variant < variant_count(self); variant++)
        if (!(swept_value(self, variant) > swept_value(self, variant - 1)))
            return false;
    return true;
}

static void show_trend(StMetricView *self)
{
    guint count = variant_count(self);
    double scale = metric_of(self)->kind == ST_SAMPLE_SHARE ? 100 : 1;
    g_autofree StPlotPoint *means = g_new(StPlotPoint, count);
    g_autofree StPlotPoint *bounds = g_new(StPlotPoint, count);
    for (guint variant = 0; variant < count; variant++) {
        StSummary summary = st_balance_summary(self->balance, self->metric, variant, self->seeds);
        double x = swept_value(self, variant);
        means[variant] = (StPlotPoint){x, scale * summary.mean};
        bounds[variant] = (StPlotPoint){x, scale * fmax(summary.high, summary.mean),
                                        scale * fmin(summary.low, summary.mean)};
    }
    st_plot_clear(self->trend);
    /* xgettext:no-c-format */
    st_plot_add(self->trend, (StPlotStyle){ST_PLOT_BAND, _("95% interval")}, bounds, count);
    st_plot_add(self->trend, (StPlotStyle){ST_PLOT_LINE, _("Mean")}, means, count);
    st_plot_add(self->trend, (StPlotStyle){ST_PLOT_DOTS}, means, count);
}

static void show_texts(StMetricView *self)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint variant = 0; variant < variant_count(self); variant++) {
        g_autofree char *texts =
            st_balance_texts_text(self->balance, self->metric, variant, self->seeds);
        if (variant_title(self, variant) != NULL)
            g_string_append_printf(lines, _("%s: %s"), variant_title(self, variant), texts);
        else
            g_string_append(lines, texts);
        g_string_append_c(lines, '\n');
    }
    st_label_show(self->texts, lines->str);
}

static void show_summary(StMetricView *self)
{
    const StMetric *metric = metric_of(self);
    guint last = variant_count(self) - 1;
    StSummary summary = last > 0
                            ? st_balance_difference(self->balance, self->metric, last, self->seeds)
                            : st_balance_summary(self->balance, self->metric, 0, self->seeds);
    g_autofree char *numbers = st_metric_summary_text(metric, &summary, last > 0);
    g_autofree char *compared =
        last > 0 ? g_strdup_printf(st_summary_is_clear(&summary)
                                       ? _("%s against %s, a clear change: %s")
                                       : _("%s against %s, no clear change: %s"),
                                   variant_title(self, last), variant_title(self, 0), numbers)
                 : NULL;
    const char *text = metric->is_text ? "" : compared != NULL ? compared : numbers;
    st_label_show(self->summary, text);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->summary), text);
}

static bool stands_out_more(const Run *a, const Run *b)
{
    return a->outlier != b->outlier ? a->outlier : a->distance > b->distance;
}

static void offer_run(StMetricView *self, Run run)
{
    for (int i = 0; i < RUN_BUTTONS; i++) {
        if (stands_out_more(&run, &self->runs[i])) {
            Run displaced = self->runs[i];
            self->runs[i] = run;
            run = displaced;
        }
    }
}

/* The way to the runs for those who can't click a dot. */
static void show_runs(StMetricView *self, bool differences)
{
    memset(self->runs, 0, sizeof self->runs);
    for (guint variant = differences; variant < variant_count(self); variant++) {
        g_autofree double *values =
            st_balance_values(self->balance, self->metric, variant, self->seeds, differences);
        StSummary summary = st_summarise(ST_SAMPLE_AMOUNT, values, self->seeds);
        for (guint seed = 0; seed < self->seeds; seed++)
            offer_run(self, (Run){variant, seed, fabs(values[seed] - summary.median),
                                  st_summary_is_outlier(&summary, values[seed])});
    }
    for (int i = 0; i < RUN_BUTTONS; i++) {
        const Run *run = &self->runs[i];
        g_autofree char *name = st_balance_run_name(self->balance, run->variant, run->seed);
        gtk_button_set_label(self->run_buttons[i], name);
        gtk_widget_set_visible(GTK_WIDGET(self->run_buttons[i]),
                               run->distance > 0 && run->outlier == self->runs[0].outlier);
    }
    st_label_show(self->runs_label, self->runs[0].outlier        ? _("Open an outlier:")
                                    : self->runs[0].distance > 0 ? _("No outliers. Farthest out:")
                                                                 : "");
}

static void refresh(StMetricView *self)
{
    if (self->balance == NULL)
        return;
    bool compared = variant_count(self) > 1 && !metric_of(self)->is_text;
    bool trend = compared && has_trend(self);
    gtk_widget_set_visible(self->switches, compared);
    gtk_widget_set_visible(GTK_WIDGET(self->trend_switch), trend);
    if (!trend && gtk_toggle_button_get_active(self->trend_switch))
        gtk_toggle_button_set_active(self->values_switch, TRUE);
    bool differences = compared && gtk_toggle_button_get_active(self->change_switch);

    st_label_show(self->title, metric_of(self)->label);
    show_summary(self);
    show_runs(self, differences);
    if (metric_of(self)->is_text) {
        show_texts(self);
        gtk_stack_set_visible_child_name(self->charts, "texts");
    } else if (gtk_toggle_button_get_active(self->trend_switch)) {
        show_trend(self);
        gtk_stack_set_visible_child_name(self->charts, "trend");
    } else {
        st_spread_show(self->spread, self->balance, self->metric, self->seeds, differences);
        gtk_stack_set_visible_child_name(self->charts, "spread");
    }
}

void st_metric_view_show(StMetricView *self, const StBalance *balance, guint metric, guint seeds)
{
    self->balance = balance;
    self->metric = metric;
    self->seeds = seeds;
    refresh(self);
}

static void choose_run(StMetricView *self, guint variant, guint seed)
{
    g_signal_emit_by_name(self, "run-chosen", variant, seed);
}

static void on_run_clicked(StMetricView *self, GtkButton *button)
{
    for (int i = 0; i < RUN_BUTTONS; i++)
        if (self->run_buttons[i] == button)
            choose_run(self, self->runs[i].variant, self->runs[i].seed);
}

static void st_metric_view_class_init(StMetricViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(ST_TYPE_SPREAD);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/metric_view.ui");
    gtk_widget_class_bind_template_child(widget_class, StMetricView, title);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, summary);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, texts);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, runs_label);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, switches);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, values_switch);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, change_switch);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, trend_switch);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, charts);
    gtk_widget_class_bind_template_child(widget_class, StMetricView, spread);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, choose_run);
    g_signal_new("run-chosen", ST_TYPE_METRIC_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void st_metric_view_init(StMetricView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->trend = st_plot_new(_("The mean for each value"), ST_AXIS_NUMBERS);
    st_plot_show_legend(self->trend, false);
    gtk_stack_add_named(self->charts, GTK_WIDGET(self->trend), "trend");
    GtkBox *runs = GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->runs_label)));
    for (int i = 0; i < RUN_BUTTONS; i++) {
        self->run_buttons[i] =
            g_object_new(GTK_TYPE_BUTTON, "label", "", "visible", FALSE, "tooltip-text",
                         _("Open this run in a window of its own"), NULL);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(self->run_buttons[i])),
                                PANGO_ELLIPSIZE_MIDDLE);
        g_signal_connect_swapped(self->run_buttons[i], "clicked", G_CALLBACK(on_run_clicked), self);
        gtk_box_append(runs, GTK_WIDGET(self->run_buttons[i]));
    }
}
