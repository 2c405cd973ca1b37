#include "cli/balance_table.h"

#include "cli/console.h"
#include "io/balance/wording.h"

#include <glib/gi18n.h>

enum {
    NAME,
    VARIANT,
    MEAN,
    INTERVAL,
    LEAST,
    MEDIAN,
    MOST,
    CHANGE,
    CHANGE_INTERVAL,
    REMARK,
    COLUMN_COUNT,
};

enum {
    OUTLIERS_SHOWN = 3,
};

typedef struct {
    char *cells[COLUMN_COUNT]; /* NULL is empty. */
} Line;

static void line_clear(gpointer data)
{
    for (int column = 0; column < COLUMN_COUNT; column++)
        g_free(((Line *)data)->cells[column]);
}

static char *remark_on(const StBalance *balance, guint metric, guint variant,
                       const StSummary *summary)
{
    guint seeds = st_balance_seeds_done(balance);
    g_autoptr(GArray) outliers = st_balance_outliers(balance, metric, variant, seeds);
    GString *text = g_string_new(NULL);
    if (summary->missing > 0)
        g_string_append_printf(text, _("(%u missing) "), summary->missing);
    for (guint i = 0; i < MIN(outliers->len, OUTLIERS_SHOWN); i++)
        g_string_append_printf(text, "%" G_GINT64_FORMAT " ",
                               st_balance_plan(balance).first_seed +
                                   g_array_index(outliers, guint, i));
    if (outliers->len > OUTLIERS_SHOWN)
        g_string_append_printf(
            text, ngettext("and %u more", "and %u more", outliers->len - OUTLIERS_SHOWN),
            outliers->len - OUTLIERS_SHOWN);
    return g_string_free(text, FALSE);
}

static Line line_of(const StBalance *balance, guint position, guint variant)
{
    const StMetric *metric = st_balance_metric(balance, position);
    const StVariant *named = st_balance_variant(balance, variant);
    guint seeds = st_balance_seeds_done(balance);
    Line line = {{g_strdup(variant == 0 ? metric->name : NULL), g_strdup(named->name)}};
    if (metric->is_text) {
        line.cells[REMARK] = st_balance_texts_text(balance, position, variant, seeds);
        return line;
    }
    StSummary summary = st_balance_summary(balance, position, variant, seeds);
    line.cells[MEAN] = st_metric_number_text(metric, summary.mean, false);
    line.cells[INTERVAL] = st_metric_interval_text(metric, &summary, false);
    line.cells[REMARK] = remark_on(balance, position, variant, &summary);
    if (metric->kind != ST_SAMPLE_SHARE) {
        line.cells[LEAST] = st_metric_number_text(metric, summary.least, false);
        line.cells[MEDIAN] = st_metric_number_text(metric, summary.median, false);
        line.cells[MOST] = st_metric_number_text(metric, summary.most, false);
    }
    if (variant > 0) {
        StSummary change = st_balance_difference(balance, position, variant, seeds);
        g_autofree char *interval = st_metric_interval_text(metric, &change, true);
        line.cells[CHANGE] = st_metric_number_text(metric, change.mean, true);
        line.cells[CHANGE_INTERVAL] =
            g_strconcat(interval, st_summary_is_clear(&change) ? " *" : "", NULL);
    }
    return line;
}

static Line heading(bool compared)
{
    /* xgettext:no-c-format */
    Line line = {{g_strdup(_("Metric")), NULL, g_strdup(_("Mean")), g_strdup(_("95% interval")),
                  g_strdup(_("Least")), g_strdup(_("Median")), g_strdup(_("Most")), NULL, NULL,
                  g_strdup(_("Outlying seeds"))}};
    if (compared) {
        line.cells[CHANGE] = g_strdup(_("Change"));
        /* xgettext:no-c-format */
        line.cells[CHANGE_INTERVAL] = g_strdup(_("95% interval"));
    }
    return line;
}

static int width_of(const char *cell)
{
    return cell != NULL ? (int)g_utf8_strlen(cell, -1) : 0;
}

static void print_lines(const GArray *lines)
{
    int widths[COLUMN_COUNT] = {0};
    for (guint i = 0; i < lines->len; i++)
        for (int column = 0; column < COLUMN_COUNT; column++)
            widths[column] =
                MAX(widths[column], width_of(g_array_index(lines, Line, i).cells[column]));
    for (guint i = 0; i < lines->len; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int column = 0; column < COLUMN_COUNT; column++) {
            const char *cell = g_array_index(lines, Line, i).cells[column];
            int padding = widths[column] - width_of(cell);
            bool words = column == NAME || column == INTERVAL || column >= CHANGE_INTERVAL;
            if (widths[column] > 0)
                g_string_append_printf(text, "%*s%s%*s  ", words ? 0 : padding, "",
                                       cell != NULL ? cell : "", words ? padding : 0, "");
        }
        st_print("%s", g_strchomp(text->str));
    }
}

void st_balance_print_table(const StBalance *balance)
{
    guint variants = st_balance_variant_count(balance);
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, line_clear);
    Line line = heading(variants > 1);
    g_array_append_val(lines, line);
    for (guint metric = 0; metric < st_balance_metric_count(balance); metric++) {
        if (st_balance_is_blank(balance, metric, st_balance_seeds_done(balance)))
            continue;
        for (guint variant = 0; variant < variants; variant++) {
            line = line_of(balance, metric, variant);
            g_array_append_val(lines, line);
        }
    }
    print_lines(lines);
    st_print("\n%s", _("Causes of death, items and events that were always 0 are left out."));
    if (variants > 1)
        st_print(_("A change is from %s, seed by seed; * marks one that luck hardly explains."),
                 st_balance_variant(balance, 0)->name);
}
