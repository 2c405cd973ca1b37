#include "app/charts/plot.h"

#include "app/widgets.h"
#include "base/bisect.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    LEFT = ST_PLOT_LEFT,
    RIGHT = ST_PLOT_RIGHT,
    TOP = 8,
    ROW = 20,
    X_LABEL_ROOM = 72,
    Y_LABEL_ROOM = 22,
};

typedef struct {
    StPlotStyle style;
    char *name;
    StPlotPoint *points;
    size_t count;
} Trace;

struct _StPlot {
    StCanvas parent_instance;
    StAxisKind x_kind;
    bool legend, scales_apart;
    StRange fitted; /* The range, unless somebody has set another. */
    GArray *traces;
};
G_DEFINE_FINAL_TYPE(StPlot, st_plot, ST_TYPE_CANVAS)

/* The last point at or before `x`, or else the first. */
static size_t point_before(const Trace *trace, double x)
{
    ST_BISECT(i, trace->count, trace->points[i].x <= x);
    return i > 0 ? i - 1 : 0;
}

/* With one more at each end, so that lines run off the edges. */
static Trace part_within(const Trace *trace, StRange range)
{
    Trace part = *trace;
    size_t first = point_before(trace, range.low);
    part.points += first;
    part.count = MIN(point_before(trace, range.high) + 2, trace->count) - first;
    return part;
}

/* fmin and fmax pass over NAN. */
static void widen(StRange *range, double value)
{
    *range = (StRange){fmin(range->low, value), fmax(range->high, value)};
}

static StRange with_some_width(StRange range)
{
    if (isnan(range.low))
        return (StRange){0, 1};
    return range.high > range.low ? range
                                  : (StRange){range.low, range.low + MAX(1, fabs(range.low) / 8)};
}

static StRange fit_x(StPlot *self)
{
    StRange range = {NAN, NAN};
    for (guint t = 0; t < self->traces->len; t++) {
        const Trace *trace = &g_array_index(self->traces, Trace, t);
        widen(&range, trace->points[0].x);
        widen(&range, trace->points[trace->count - 1].x);
    }
    return with_some_width(range);
}

/* To the traces in that colour, unless all share a scale. */
static void fit_y(StPlot *self, StRange x_range, unsigned color, StAxis *y)
{
    StAxis axis = {ST_AXIS_WHOLE_NUMBERS, {NAN, NAN}, y->start, y->length};
    for (guint t = 0; t < self->traces->len; t++) {
        const Trace *trace = &g_array_index(self->traces, Trace, t);
        if (self->scales_apart && trace->style.color != color)
            continue;
        Trace part = part_within(trace, x_range);
        for (const StPlotPoint *point = part.points; point < part.points + part.count; point++) {
            widen(&axis.range, point->y);
            widen(&axis.range,
                  trace->style.shape == ST_PLOT_BAND && !isnan(point->y) ? point->low : NAN);
            if (point->y > floor(point->y))
                axis.kind = ST_AXIS_NUMBERS;
        }
    }
    /* Zero is shown unless that would flatten the lines. */
    if (axis.range.low > 0 && axis.range.low < axis.range.high / 2)
        axis.range.low = 0;
    axis.range = with_some_width(axis.range);
    double margin = (axis.range.high - axis.range.low) / 20;
    axis.range.low -= axis.range.low != 0 ? margin : 0;
    axis.range.high += margin;
    *y = axis;
}

static void draw_rows(const StInk *ink, const StAxis *x, const StAxis *y)
{
    g_autoptr(GArray) rows = st_axis_marks(y, Y_LABEL_ROOM);
    for (guint i = 0; i < rows->len; i++) {
        const StAxisMark *mark = &g_array_index(rows, StAxisMark, i);
        double at = round(st_axis_pixel(y, mark->value));
        st_ink_use(ink, ink->text, mark->major ? 0.35 : 0.1);
        st_ink_box(ink, x->start, at, x->length, 1);
        st_ink_use(ink, ink->text, 0.75);
        st_ink_show_text(ink, x->start - 6 - st_ink_set_text(ink, mark->text, LEFT - 6), at);
    }
}

static void draw_columns(const StInk *ink, const StAxis *x, const StAxis *y)
{
    g_autoptr(GArray) columns = st_axis_marks(x, X_LABEL_ROOM);
    for (guint i = 0; i < columns->len; i++) {
        const StAxisMark *mark = &g_array_index(columns, StAxisMark, i);
        double at = round(st_axis_pixel(x, mark->value));
        st_ink_use(ink, ink->text, mark->major ? 0.16 : 0.07);
        st_ink_box(ink, at, y->start + y->length, 1, 3 - y->length);
        st_ink_use(ink, ink->text, mark->major ? 1 : 0.75);
        double width = st_ink_set_text(ink, mark->text, 0);
        st_ink_show_text(ink, MIN(at - width / 2, x->start + x->length + RIGHT - width),
                         y->start + ROW / 2.0 + 2);
    }
}

static void use_style(const StInk *ink, const StPlotStyle *style)
{
    double alpha = style->shape == ST_PLOT_BAND ? 0.22 : 1;
    bool stroked = style->shape <= ST_PLOT_STEPS;
    st_ink_use(ink, st_chart_color(style->color),
               style->other ? alpha * (stroked ? 0.7 : 0.4) : alpha);
    cairo_set_dash(ink->cr, (double[]){4, 3}, style->other ? 2 : 0, 0);
    cairo_set_line_width(ink->cr, 1.5);
    cairo_set_line_join(ink->cr, CAIRO_LINE_JOIN_BEVEL);
}

/* The points that share a column of pixels become one upright box, far quicker than a stroke. */
static void draw_line(const StInk *ink, const Trace *trace, const StAxis *x, const StAxis *y)
{
    cairo_t *cr = ink->cr;
    bool dense = (trace->points[1 % trace->count].x - trace->points[0].x) * x->length <
                 (x->range.high - x->range.low) / 2;
    double last = NAN;
    for (size_t i = 0; i < trace->count;) {
        double at = st_axis_pixel(x, trace->points[i].x);
        StRange reach = {last, last};
        double before = last;
        do {
            last = st_axis_pixel(y, trace->points[i++].y);
            widen(&reach, last);
        } while (dense && i < trace->count && st_axis_pixel(x, trace->points[i].x) < floor(at) + 1);
        if (dense) {
            if (!isnan(reach.low) && (!trace->style.other || (int)at % 7 < 4))
                cairo_rectangle(cr, floor(at), reach.low - 0.8, 1, reach.high - reach.low + 1.6);
            continue;
        }
        if (trace->style.shape == ST_PLOT_STEPS && !isnan(before))
            cairo_line_to(cr, at, before);
        if (isnan(last))
            cairo_new_sub_path(cr);
        else
            cairo_line_to(cr, at, last);
    }
    if (dense)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
}

static void draw_band(const StInk *ink, const Trace *trace, const StAxis *x, const StAxis *y)
{
    const StPlotPoint *points = trace->points;
    for (size_t first = 0, end = 0; first < trace->count; first = ++end) {
        cairo_new_sub_path(ink->cr);
        for (; end < trace->count && !isnan(points[end].y); end++)
            cairo_line_to(ink->cr, st_axis_pixel(x, points[end].x),
                          st_axis_pixel(y, points[end].y));
        for (size_t i = end; i-- > first;)
            cairo_line_to(ink->cr, st_axis_pixel(x, points[i].x), st_axis_pixel(y, points[i].low));
    }
    cairo_fill(ink->cr);
}

static void draw_dots(const StInk *ink, const Trace *trace, const StAxis *x, const StAxis *y)
{
    for (const StPlotPoint *point = trace->points; point < trace->points + trace->count; point++) {
        if (isnan(point->y))
            continue;
        st_ink_rounded_box(ink, round(st_axis_pixel(x, point->x)) - 2.5,
                           round(st_axis_pixel(y, point->y)) - 2.5, 5, 5);
    }
}

static void draw_legend(StPlot *self, const StInk *ink, const StAxis *x)
{
    double left = x->start;
    for (guint t = 0; t < self->traces->len; t++) {
        const Trace *trace = &g_array_index(self->traces, Trace, t);
        double room = x->start + x->length - left - ROW;
        if (trace->name == NULL || room < ROW)
            continue;
        use_style(ink, &trace->style);
        if (trace->style.shape <= ST_PLOT_STEPS) {
            cairo_move_to(ink->cr, left, ROW / 2.0);
            cairo_rel_line_to(ink->cr, 12, 0);
            cairo_stroke(ink->cr);
        } else {
            st_ink_rounded_box(ink, left + 2, ROW / 2.0 - 5, 10, 10);
        }
        st_ink_use(ink, ink->text, 1);
        double width = st_ink_set_text(ink, trace->name, room);
        st_ink_show_text(ink, left + 17, ROW / 2.0);
        left += width + 30;
    }
}

static void st_plot_draw(StCanvas *canvas, const StInk *ink, StAxis *x)
{
    StPlot *self = ST_PLOT(canvas);
    if (x->range.low == self->fitted.low && x->range.high == self->fitted.high)
        x->range = self->fitted = fit_x(self);
    *x = (StAxis){self->x_kind, x->range, LEFT,
                  MAX(gtk_widget_get_width(GTK_WIDGET(self)) - LEFT - RIGHT, 1)};
    bool legend = false;
    for (guint t = 0; t < self->traces->len; t++)
        legend |= self->legend && g_array_index(self->traces, Trace, t).name != NULL;
    StAxis y = {.start = gtk_widget_get_height(GTK_WIDGET(self)) - ROW};
    y.length = MIN((legend ? ROW + 4 : TOP) - y.start, -1);
    if (!self->scales_apart) {
        fit_y(self, x->range, 0, &y);
        draw_rows(ink, x, &y);
    }
    draw_columns(ink, x, &y);
    if (legend)
        draw_legend(self, ink, x);
    cairo_rectangle(ink->cr, x->start - 3, 0, x->length + 6, y.start + 3);
    cairo_clip(ink->cr);
    for (guint t = 0; t < self->traces->len; t++) {
        const Trace *trace = &g_array_index(self->traces, Trace, t);
        if (self->scales_apart)
            fit_y(self, x->range, trace->style.color, &y);
        Trace part = part_within(trace, x->range);
        use_style(ink, &trace->style);
        if (trace->style.shape <= ST_PLOT_STEPS)
            draw_line(ink, &part, x, &y);
        else if (trace->style.shape == ST_PLOT_BAND)
            draw_band(ink, &part, x, &y);
        else
            draw_dots(ink, &part, x, &y);
    }
}

static char *st_plot_describe(StCanvas *canvas, double x, double y G_GNUC_UNUSED)
{
    StPlot *self = ST_PLOT(canvas);
    const StAxis *axis = st_canvas_get_axis(canvas);
    double value = st_axis_value(axis, x);
    GString *text = NULL;
    for (guint t = 0; t < self->traces->len; t++) {
        const Trace *trace = &g_array_index(self->traces, Trace, t);
        const StPlotPoint *point = &trace->points[point_before(trace, value)];
        const StPlotPoint *last = &trace->points[trace->count - 1];
        if (point < last && point[1].x - value < value - point->x)
            point++;
        if (trace->name == NULL || isnan(point->y) || x > st_axis_pixel(axis, last->x) + RIGHT)
            continue;
        g_autofree char *heading = st_axis_text(self->x_kind, point->x);
        g_autofree char *high = st_axis_text(ST_AXIS_NUMBERS, point->y);
        g_autofree char *low = st_axis_text(ST_AXIS_NUMBERS, point->low);
        text = g_string_append_c(text != NULL ? text : g_string_new(heading), '\n');
        if (trace->style.shape == ST_PLOT_BAND)
            g_string_append_printf(text, _("%s: %s to %s"), trace->name, low, high);
        else
            g_string_append_printf(text, _("%s: %s"), trace->name, high);
    }
    return text != NULL ? g_string_free(text, FALSE) : NULL;
}

void st_plot_show_legend(StPlot *self, bool shown)
{
    self->legend = shown;
    st_canvas_redraw(ST_CANVAS(self));
}

void st_plot_set_scales_apart(StPlot *self, bool apart)
{
    self->scales_apart = apart;
    st_canvas_redraw(ST_CANVAS(self));
}

void st_plot_clear(StPlot *self)
{
    g_array_set_size(self->traces, 0);
    st_canvas_redraw(ST_CANVAS(self));
}

void st_plot_add(StPlot *self, StPlotStyle style, const StPlotPoint *points, size_t count)
{
    if (count == 0)
        return;
    Trace trace = {style, g_strdup(style.name), g_memdup2(points, count * sizeof *points), count};
    g_array_append_val(self->traces, trace);
    st_canvas_redraw(ST_CANVAS(self));
}

static void clear_trace(gpointer data)
{
    Trace *trace = data;
    g_free(trace->name);
    g_free(trace->points);
}

static void st_plot_finalize(GObject *object)
{
    g_array_unref(ST_PLOT(object)->traces);
    G_OBJECT_CLASS(st_plot_parent_class)->finalize(object);
}

static void st_plot_class_init(StPlotClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_plot_finalize;
    ST_CANVAS_CLASS(klass)->draw = st_plot_draw;
    ST_CANVAS_CLASS(klass)->describe = st_plot_describe;
}

static void st_plot_init(StPlot *self)
{
    self->legend = true;
    self->traces = g_array_new(FALSE, FALSE, sizeof(Trace));
    g_array_set_clear_func(self->traces, clear_trace);
    gtk_widget_set_size_request(GTK_WIDGET(self), 160, 90);
}

StPlot *st_plot_new(const char *name, StAxisKind x_kind)
{
    StPlot *self = g_object_new(ST_TYPE_PLOT, NULL);
    self->x_kind = x_kind;
    st_widget_set_accessible_name(GTK_WIDGET(self), name);
    return self;
}
