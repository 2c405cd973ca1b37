/* A chart of lines, dots and bands, with a legend and a tooltip of the values pointed at.
 * It is a canvas: see there for "picked", the cursor and zooming. */
#pragma once

#include "app/charts/canvas.h"

#define ST_TYPE_PLOT (st_plot_get_type())
G_DECLARE_FINAL_TYPE(StPlot, st_plot, ST, PLOT, StCanvas)

/* Its margins, for whatever must line up with it. */
enum {
    ST_PLOT_LEFT = 52,
    ST_PLOT_RIGHT = 14,
};

typedef enum {
    ST_PLOT_LINE,
    ST_PLOT_STEPS, /* A value holds until the next. */
    ST_PLOT_BAND,  /* Shaded between `low` and `y`. */
    ST_PLOT_DOTS,
} StPlotShape;

typedef struct {
    double x, y; /* A `y` of NAN is a gap. */
    double low;
} StPlotPoint;

typedef struct {
    StPlotShape shape;
    const char *name; /* Plain text for the legend and the tooltip; NULL to be in neither. */
    unsigned color;   /* See st_chart_color. */
    bool other;       /* Of the run or data compared with: dashed, or pale. */
} StPlotStyle;

/* `name` is its accessible name. */
StPlot *st_plot_new(const char *name, StAxisKind x_kind);
/* The legend is shown at first. */
void st_plot_show_legend(StPlot *self, bool shown);
/* Stretches each colour over the whole height, which then has no numbers. */
void st_plot_set_scales_apart(StPlot *self, bool apart);

void st_plot_clear(StPlot *self);
/* Copies everything. The points come in order of x. */
void st_plot_add(StPlot *self, StPlotStyle style, const StPlotPoint *points, size_t count);
