#include "app/balance/spread.h"

#include "app/widgets.h"
#include "io/balance/wording.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    DOT = 6,
    REACH = 7,
    AXIS_HEIGHT = 18,
    INTERVAL_HEIGHT = 9,
    LEAST_ROW_HEIGHT = 18,
    MARGIN = 14,
    NAME_ROOM = 90,
    LABEL_ROOM = 56,
};

typedef struct {
    char *name;
    guint variant;
    double *values;
    StSummary summary;
} Row;

typedef struct {
    double x, y;
    guint row, seed;
} Dot;

struct _StSpread {
    StCanvas parent_instance;
    GArray *rows, *dots;
    guint seeds;
    int64_t first_seed;
    StMetric metric; /* Only its kind. */
    bool differences;
};
G_DEFINE_FINAL_TYPE(StSpread, st_spread, ST_TYPE_CANVAS)

static void row_clear(gpointer data)
{
    Row *row = data;
    g_free(row->name);
    g_free(row->values);
}

static const Row *row_at(StSpread *self, guint position)
{
    return &g_array_index(self->rows, Row, position);
}

void st_spread_show(StSpread *self, const StBalance *balance, guint metric, guint seeds,
                    bool differences)
{
    g_array_set_size(self->rows, 0);
    g_array_set_size(self->dots, 0);
    self->seeds = seeds;
    self->first_seed = st_balance_plan(balance).first_seed;
    self->metric.kind = st_balance_metric(balance, metric)->kind;
    self->differences = differences;
    for (guint variant = differences; variant < st_balance_variant_count(balance); variant++) {
        Row row = {g_strdup(st_balance_variant(balance, variant)->name), variant,
                   st_balance_values(balance, metric, variant, seeds, differences),
                   differences ? st_balance_difference(balance, metric, variant, seeds)
                               : st_balance_summary(balance, metric, variant, seeds)};
        g_array_append_val(self->rows, row);
    }
    gtk_widget_set_size_request(GTK_WIDGET(self), 160,
                                AXIS_HEIGHT + (int)MAX(self->rows->len, 3) * LEAST_ROW_HEIGHT);
    st_canvas_redraw(ST_CANVAS(self));
}

/* fmin and fmax pass over NAN. */
static StAxis fit_axis(StSpread *self)
{
    bool share = self->metric.kind == ST_SAMPLE_SHARE;
    StAxis axis = {share ? ST_AXIS_NUMBERS : ST_AXIS_WHOLE_NUMBERS,
                   {self->differences || share ? 0 : NAN, share               ? 1
                                                          : self->differences ? 0
                                                                              : NAN}};
    for (guint i = 0; i < self->rows->len; i++) {
        const StSummary *summary = &row_at(self, i)->summary;
        axis.range.low = fmin(axis.range.low, fmin(summary->least, summary->low));
        axis.range.high = fmax(axis.range.high, fmax(summary->most, summary->high));
        if (summary->least > floor(summary->least) || summary->most > floor(summary->most))
            axis.kind = ST_AXIS_NUMBERS;
    }
    if (isnan(axis.range.low))
        axis.range = (StRange){0, 1};
    double width = axis.range.high - axis.range.low;
    double margin = width > 0 ? width / 30 : MAX(1, fabs(axis.range.low) / 100);
    axis.range = (StRange){axis.range.low - margin, axis.range.high + margin};
    return axis;
}

static void draw_axis(StSpread *self, const StInk *ink, const StAxis *axis, double bottom)
{
    g_autoptr(GArray) marks = st_axis_marks(axis, LABEL_ROOM);
    for (guint i = 0; i < marks->len; i++) {
        const StAxisMark *mark = &g_array_index(marks, StAxisMark, i);
        double x = round(st_axis_pixel(axis, mark->value));
        st_ink_use(ink, ink->text, mark->major && self->differences ? 0.45 : 0.08);
        st_ink_box(ink, x, 0, 1, bottom + 2);
        g_autofree char *text =
            st_metric_number_text(&self->metric, mark->value, self->differences);
        st_ink_use(ink, ink->text, 0.75);
        double width =
            st_ink_set_text(ink, self->metric.kind == ST_SAMPLE_SHARE ? text : mark->text, 0);
        st_ink_show_text(ink, x - width / 2, bottom + AXIS_HEIGHT / 2.0 + 1);
    }
}

static int column_of(const StAxis *axis, double value)
{
    return (int)((st_axis_pixel(axis, value) - axis->start) / (DOT + 1));
}

/* One scale for all the rows, so that their heaps can be compared. */
static guint tallest_heap(StSpread *self, const StAxis *axis)
{
    guint tallest = 1;
    for (guint i = 0; i < self->rows->len; i++) {
        const double *values = row_at(self, i)->values;
        g_autofree guint *heaps = g_new0(guint, column_of(axis, axis->range.high) + 1);
        for (guint seed = 0; seed < self->seeds; seed++) {
            guint height = isnan(values[seed]) ? 0 : ++heaps[column_of(axis, values[seed])];
            tallest = MAX(tallest, height);
        }
    }
    return tallest;
}

static void draw_dot(const StInk *ink, const Dot *dot, GdkRGBA color, bool outlier)
{
    cairo_new_path(ink->cr);
    cairo_arc(ink->cr, dot->x, dot->y, DOT / 2.0, 0, 2 * G_PI);
    st_ink_use(ink, outlier ? ink->paper : color, 1);
    cairo_fill_preserve(ink->cr);
    st_ink_use(ink, outlier ? color : ink->paper, outlier ? 1 : 0.35);
    cairo_set_line_width(ink->cr, outlier ? 2 : 0.5);
    cairo_stroke(ink->cr);
}

static void draw_heaps(StSpread *self, const StInk *ink, const StAxis *axis, guint position,
                       double ground, double rise)
{
    const Row *row = row_at(self, position);
    int columns = column_of(axis, axis->range.high) + 1;
    g_autofree guint *heaps = g_new0(guint, columns);
    g_autofree double *middles = g_new0(double, columns);
    bool few_values =
        (axis->kind == ST_AXIS_WHOLE_NUMBERS || self->metric.kind == ST_SAMPLE_SHARE) &&
        axis->range.high - axis->range.low < columns;
    for (guint seed = 0; seed < self->seeds; seed++) {
        double value = row->values[seed];
        if (isnan(value))
            continue;
        int column = column_of(axis, value);
        guint below = heaps[column]++;
        /* Few values are set where they lie; many, in even columns. */
        if (below == 0)
            middles[column] = few_values ? round(st_axis_pixel(axis, value)) + 0.5
                                         : axis->start + (column + 0.5) * (DOT + 1);
        /* A dot that would only hide the last isn't drawn. */
        if (below > 0 && floor(below * rise) == floor((below - 1) * rise))
            continue;
        Dot dot = {middles[column], ground - DOT / 2.0 - below * rise, position, seed};
        g_array_append_val(self->dots, dot);
        draw_dot(ink, &dot, st_chart_color(row->variant),
                 st_summary_is_outlier(&row->summary, value));
    }
}

static void draw_interval(const StInk *ink, const StAxis *axis, const StSummary *summary, double y)
{
    st_ink_use(ink, ink->text, 0.9);
    if (!isnan(summary->low)) {
        double left = round(st_axis_pixel(axis, summary->low));
        double right = round(st_axis_pixel(axis, summary->high));
        st_ink_box(ink, left, y - 1, right - left + 1, 2);
        st_ink_box(ink, left, y - 3, 1, 6);
        st_ink_box(ink, right, y - 3, 1, 6);
    }
    if (isnan(summary->mean))
        return;
    cairo_move_to(ink->cr, round(st_axis_pixel(axis, summary->mean)) + 0.5, y - 4);
    cairo_rel_line_to(ink->cr, 4, 4);
    cairo_rel_line_to(ink->cr, -4, 4);
    cairo_rel_line_to(ink->cr, -4, -4);
    cairo_fill(ink->cr);
}

static double width_of_names(StSpread *self, const StInk *ink)
{
    double widest = 0;
    for (guint i = 0; i < self->rows->len; i++)
        if (row_at(self, i)->name != NULL)
            widest = fmax(widest, st_ink_set_text(ink, row_at(self, i)->name, NAME_ROOM));
    return widest;
}

static void st_spread_draw(StCanvas *canvas, const StInk *ink, StAxis *axis)
{
    StSpread *self = ST_SPREAD(canvas);
    g_array_set_size(self->dots, 0);
    if (self->rows->len == 0)
        return;
    *axis = fit_axis(self);
    axis->start = width_of_names(self, ink) + MARGIN;
    axis->length = MAX(gtk_widget_get_width(GTK_WIDGET(self)) - axis->start - MARGIN, 1);
    double bottom = gtk_widget_get_height(GTK_WIDGET(self)) - AXIS_HEIGHT;
    double height = bottom / self->rows->len;
    double room = fmax(height - INTERVAL_HEIGHT - DOT - 3, 1);
    double rise = fmin(DOT + 0.5, room / MAX(tallest_heap(self, axis) - 1, 1));
    draw_axis(self, ink, axis, bottom);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = row_at(self, i);
        double base = round(height * (i + 1));
        st_ink_use(ink, ink->text, 0.15);
        st_ink_box(ink, axis->start, base, axis->length, 1);
        if (row->name != NULL) {
            st_ink_use(ink, ink->text, 1);
            double width = st_ink_set_text(ink, row->name, NAME_ROOM);
            st_ink_show_text(ink, axis->start - MARGIN / 2.0 - width, base - height / 2);
        }
        draw_heaps(self, ink, axis, i, base - INTERVAL_HEIGHT - 1, rise);
        draw_interval(ink, axis, &row->summary, base - floor(INTERVAL_HEIGHT / 2.0));
    }
}

static const Dot *dot_near(StSpread *self, double x, double y)
{
    const Dot *nearest = NULL;
    double best = REACH;
    for (guint i = 0; i < self->dots->len; i++) {
        const Dot *dot = &g_array_index(self->dots, Dot, i);
        double distance = hypot(dot->x - x, dot->y - y);
        if (distance < best) {
            nearest = dot;
            best = distance;
        }
    }
    return nearest;
}

bool st_spread_locate(StSpread *self, guint variant, guint seed, graphene_point_t *point)
{
    for (guint i = 0; i < self->dots->len; i++) {
        const Dot *dot = &g_array_index(self->dots, Dot, i);
        if (dot->seed == seed && row_at(self, dot->row)->variant == variant) {
            *point = GRAPHENE_POINT_INIT((float)dot->x, (float)dot->y);
            return true;
        }
    }
    return false;
}

static char *st_spread_describe(StCanvas *canvas, double x, double y)
{
    StSpread *self = ST_SPREAD(canvas);
    const Dot *dot = dot_near(self, x, y);
    if (dot != NULL) {
        g_autofree char *value = st_metric_number_text(
            &self->metric, row_at(self, dot->row)->values[dot->seed], self->differences);
        return g_strdup_printf(_("Seed %lld: %s\nClick to open this run"),
                               (long long)self->first_seed + dot->seed, value);
    }
    double bottom = gtk_widget_get_height(GTK_WIDGET(self)) - AXIS_HEIGHT;
    if (self->rows->len == 0 || y < 0 || y >= bottom)
        return NULL;
    const Row *row = row_at(self, (guint)(y / bottom * self->rows->len));
    return st_metric_summary_text(&self->metric, &row->summary, self->differences);
}

static void on_released(StSpread *self, int clicks, double x, double y)
{
    const Dot *dot = dot_near(self, x, y);
    if (dot != NULL && clicks == 1)
        g_signal_emit_by_name(self, "run-chosen", row_at(self, dot->row)->variant, dot->seed);
}

static void on_motion(StSpread *self, double x, double y)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    dot_near(self, x, y) != NULL ? "pointer" : NULL);
}

static void st_spread_finalize(GObject *object)
{
    g_array_unref(ST_SPREAD(object)->rows);
    g_array_unref(ST_SPREAD(object)->dots);
    G_OBJECT_CLASS(st_spread_parent_class)->finalize(object);
}

static void st_spread_class_init(StSpreadClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_spread_finalize;
    ST_CANVAS_CLASS(klass)->draw = st_spread_draw;
    ST_CANVAS_CLASS(klass)->describe = st_spread_describe;
    g_signal_new("run-chosen", ST_TYPE_SPREAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void st_spread_init(StSpread *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(self->rows, row_clear);
    self->dots = g_array_new(FALSE, FALSE, sizeof(Dot));
    st_widget_set_accessible_name(GTK_WIDGET(self), _("Spread of the runs"));
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
}
